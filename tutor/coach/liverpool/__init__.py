"""How to play Liverpool."""
