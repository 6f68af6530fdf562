"""Advice with reasons, computer players, drills and the review of a round."""
