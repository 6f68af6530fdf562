"""Frozen state, moves, options and scoring: one module a game, behind one interface."""
