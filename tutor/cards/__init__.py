"""Cards, tiles and melds, their notation, and the exact searches."""
