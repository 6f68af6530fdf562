"""Sentences for advice about the deal."""
