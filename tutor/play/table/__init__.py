"""From what a hand does with the cards to moves: picking up, putting down, building melds."""
