"""HTTP: routes, guards, queues and listening."""
