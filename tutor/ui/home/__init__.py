"""The home screen, and the choices that are made from it."""
