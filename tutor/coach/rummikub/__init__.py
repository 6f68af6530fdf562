"""How to play Rummikub."""
