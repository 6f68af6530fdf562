"""The languages that the user has told the computer to use."""

import locale
import os
import sys


def preferred_languages() -> list[str]:
    """Names such as `nb_NO.UTF-8`, the most wanted first."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if names := os.environ.get(variable):
            return names.split(":")
    if sys.platform == "darwin":
        return _of_macos()
    return [locale.getlocale()[0] or ""]


def _of_macos() -> list[str]:
    """Finder gives a program no locale."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from tutor.platform.desktop.edition import is_pygame_ce

    return [each["language"] for each in pygame.system.get_pref_locales()] if is_pygame_ce() else []
