"""The ladder's screen."""
