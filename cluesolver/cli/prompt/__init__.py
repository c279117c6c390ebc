"""`cluesolver play`: keeping notes at a prompt."""
