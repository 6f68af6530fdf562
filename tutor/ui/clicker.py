"""A presentation clicker's keys. Makes differ, so at the projector they all become Page Down and Page Up."""

from tutor.ui.events import Key, KeyPress

ON, BACK = Key.PAGE_DOWN, Key.PAGE_UP
BLANK_KEYS = ("b", ".")
ARROWS: dict[str, Key] = {Key.RIGHT: ON, Key.DOWN: ON, Key.LEFT: BACK, Key.UP: BACK}


class Clicker:
    """Its start button sends F5 and Esc in turn, so an Esc after an F5 is that button, and goes on too."""

    def __init__(self) -> None:
        self._escape_is_next = False

    def read(self, press: KeyPress, arrows: bool) -> KeyPress:
        """The arrows count only if `arrows`, since they also move the focus."""
        if press.key == Key.F5 or (press.key == Key.ESCAPE and self._escape_is_next):
            self._escape_is_next = press.key == Key.F5
            return KeyPress(ON)
        return KeyPress(ARROWS[press.key]) if arrows and press.key in ARROWS and not press.shift else press
