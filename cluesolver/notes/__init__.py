"""Notes as text: reading, shorthand, writing and safe saving."""
