"""Notes on disk: files, locks and atomic saves."""
