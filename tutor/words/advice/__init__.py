"""Sentences for the advice that the card games share."""
