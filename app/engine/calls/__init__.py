"""From a request to its result: finding its actors, playing its rule, and gathering what changed."""
