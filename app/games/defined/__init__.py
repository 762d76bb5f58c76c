"""Games that a ruleset defines, with no Python. Each is checked whole, and compiled to an ordinary `Game`."""
