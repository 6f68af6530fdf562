"""Sentences for advice about tiles."""
