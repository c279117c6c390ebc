"""Notes as text: reading, shorthand and writing."""
