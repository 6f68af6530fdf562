"""Our table in the window: the deck to pick from, the places to lay cards in, and the questions."""
