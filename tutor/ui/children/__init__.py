"""Choosing who plays, and a child's name and picture."""
