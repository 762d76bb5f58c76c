"""What happens once monsters are on the board."""
