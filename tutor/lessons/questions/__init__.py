"""Questions whose answers the engine works out, and explains."""
