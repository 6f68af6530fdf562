"""Sentences for the advice that several games share."""
