"""The kinds of rule that a ruleset lists."""
