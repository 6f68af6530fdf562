"""Sentences for advice in gin."""
