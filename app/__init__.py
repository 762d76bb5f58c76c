"""Referee: a REST/JSON rules service for tabletop role-playing games."""

__version__ = "1.1.0"
