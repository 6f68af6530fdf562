"""The commands, and the text mode."""
