"""Dice: notation, rolling, sources of faces, and exact odds. Knows no game."""
