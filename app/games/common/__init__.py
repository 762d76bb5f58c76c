"""What every game has, written once: its common actions, and what they ask of each game."""
