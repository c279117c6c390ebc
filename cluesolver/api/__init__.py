"""Each question and each stored thing as JSON, for the command line, HTTP and the page alike."""
