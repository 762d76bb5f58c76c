"""Stored play: campaigns, characters, commits, undo and encounters. Nothing here knows of HTTP."""
