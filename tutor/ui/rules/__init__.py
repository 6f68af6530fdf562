"""A game's rules on the screen."""
