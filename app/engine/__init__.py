"""Rulesets, effects, the table that rules play on, and odds. Pure, and knows no game."""
