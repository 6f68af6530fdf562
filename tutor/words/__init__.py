"""Turns cards, refusals and reasons into sentences in the current language."""
