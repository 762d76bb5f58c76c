"""The kinds of rule that a ruleset lists. Gear, powers and diseases can also be given inline."""
