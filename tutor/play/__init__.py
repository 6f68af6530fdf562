"""A lesson or a round in progress. The window and the text mode are its two faces."""
