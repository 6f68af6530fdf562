"""How to play gin rummy."""
