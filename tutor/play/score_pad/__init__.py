"""The score of a match that is played with real cards. The rules engine works out the points."""
