"""Whole matches, with the coach beside the child."""
