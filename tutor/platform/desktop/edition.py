"""Two packages are imported as `pygame`, and installing one over the other breaks it."""

import pygame


def is_pygame_ce() -> bool:
    return bool(getattr(pygame, "IS_CE", False))
