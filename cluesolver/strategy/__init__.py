"""Playing well: what to ask and what to show."""
