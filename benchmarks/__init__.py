"""Referee against its peers, side by side on loopback. docs/performance.md has the method and the figures."""
