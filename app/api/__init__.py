"""HTTP: thin routers, errors, authentication and limits."""
