"""The page and the solver, built into a static site that runs in a browser with no server."""
