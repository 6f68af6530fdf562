"""Sentences for the advice that only Liverpool has."""
