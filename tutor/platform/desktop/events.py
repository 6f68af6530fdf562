"""Turns pygame's events into the app's own."""

from pathlib import Path

import pygame

from tutor.platform.desktop.window import Window
from tutor.ui import events
from tutor.ui.events import InputEvent, Key

_KEYS = {
    pygame.K_RETURN: Key.ENTER,
    pygame.K_KP_ENTER: Key.ENTER,
    pygame.K_TAB: Key.TAB,
    pygame.K_ESCAPE: Key.ESCAPE,
    pygame.K_BACKSPACE: Key.BACKSPACE,
    pygame.K_LEFT: Key.LEFT,
    pygame.K_RIGHT: Key.RIGHT,
    pygame.K_UP: Key.UP,
    pygame.K_DOWN: Key.DOWN,
    pygame.K_PAGEUP: Key.PAGE_UP,
    pygame.K_PAGEDOWN: Key.PAGE_DOWN,
    pygame.K_F5: Key.F5,
    pygame.K_F11: Key.F11,
}


def translate(event: pygame.Event, window: Window) -> InputEvent | None:
    match event.type:
        case pygame.MOUSEMOTION:
            return events.PointerMove(window.pixel_at(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return events.PointerDown(window.pixel_at(event.pos))
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return events.PointerUp(window.pixel_at(event.pos))
        case pygame.KEYDOWN if event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return events.Pasted(pygame.scrap.get_text())
        case pygame.KEYDOWN:
            unshifted = chr(event.key) if event.key < 128 else ""
            key = _KEYS.get(event.key) or event.unicode.lower() or unshifted
            return events.KeyPress(key, bool(event.mod & pygame.KMOD_SHIFT))
        case pygame.TEXTINPUT:
            return events.Typed(event.text)
        case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
            return events.Resized()
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
            return events.FocusChanged()
        case pygame.DROPFILE:
            return events.FileDropped(Path(event.file))
    return None
