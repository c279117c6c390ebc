"""One game being edited: its journal, its history, and what each line changed."""
