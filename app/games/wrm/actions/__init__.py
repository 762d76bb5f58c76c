"""A file for each action, or for a few that belong together. Each lists its own in `ACTIONS`."""
