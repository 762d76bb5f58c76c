"""Whose turn it is in a fight, and the time that passes. Stored and simulated fights both run on it."""
