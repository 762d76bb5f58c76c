"""The steps that every game's rules share."""
