"""The kinds of rule that a Quest ruleset is written in."""
