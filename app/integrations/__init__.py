"""Other programs' formats and protocols. Pure: the routes that serve them are in `app.api`."""
