"""“Win in this turn”: positions that are proposed by chance, measured, and proved by the rules."""
