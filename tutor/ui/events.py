"""What a platform tells the app. Positions are in the pixels of the window's size."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from tutor.ui.geometry import Point


class Key(StrEnum):
    """The keys that write nothing, and the space bar, by their names in a browser."""

    ENTER = "Enter"
    SPACE = " "
    TAB = "Tab"
    ESCAPE = "Escape"
    BACKSPACE = "Backspace"
    LEFT = "ArrowLeft"
    RIGHT = "ArrowRight"
    UP = "ArrowUp"
    DOWN = "ArrowDown"
    PAGE_UP = "PageUp"
    PAGE_DOWN = "PageDown"
    F5 = "F5"
    F11 = "F11"


@dataclass(frozen=True, slots=True)
class PointerDown:
    at: Point


@dataclass(frozen=True, slots=True)
class PointerMove:
    at: Point


@dataclass(frozen=True, slots=True)
class PointerUp:
    at: Point


@dataclass(frozen=True, slots=True)
class FocusChanged:
    """The window was left or returned to, so a drag is broken off and files may have changed."""


@dataclass(frozen=True, slots=True)
class KeyPress:
    """`key` is a `Key`, or the key's character in lower case."""

    key: str
    shift: bool = False


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Pasted:
    text: str


@dataclass(frozen=True, slots=True)
class Resized:
    pass


@dataclass(frozen=True, slots=True)
class FileDropped:
    path: Path


@dataclass(frozen=True, slots=True)
class CodeRead:
    """The text of a QR code in front of the camera, or the link that the app was opened with."""

    text: str


@dataclass(frozen=True, slots=True)
class ControlFocused:
    """The device moved the focus, as a screen reader does."""

    key: Hashable


@dataclass(frozen=True, slots=True)
class ControlPressed:
    """By a screen reader, which needs neither pointer nor key."""

    key: Hashable


@dataclass(frozen=True, slots=True)
class FieldEdited:
    """The whole text of the page's text field, on a device that has fields of its own."""

    text: str


PointerEvent = PointerDown | PointerMove | PointerUp
ControlEvent = ControlFocused | ControlPressed | FieldEdited
InputEvent = (
    PointerEvent | ControlEvent | FocusChanged | KeyPress | Typed | Pasted | Resized | FileDropped | CodeRead
)
