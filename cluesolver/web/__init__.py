"""The page, the handlers behind it, and the server that joins them."""
