"""From a request to its odds, by the same rule that plays it."""
