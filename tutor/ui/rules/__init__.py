"""A game's rules, on the screen and on paper."""
