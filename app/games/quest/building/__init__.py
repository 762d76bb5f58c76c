"""Making a warrior: the point-buy rules, and going up a level."""
