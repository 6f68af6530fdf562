"""The calls that the web page makes: one for each of its events, and two for each frame."""

from pathlib import Path

from tutor.platform.browser.browser import Browser
from tutor.platform.browser.controls import PageControls
from tutor.platform.browser.storage import BrowserStorage
from tutor.platform.browser.touches import Touches
from tutor.ui import events
from tutor.ui.events import InputEvent, Key
from tutor.ui.runner import Runner

_OUR_KEYS = frozenset(Key) - {Key.F5, Key.F11}  # but F5 is a clicker's at the projector


class Listener:
    """`Listener` in web/input.js. Positions are in CSS pixels. Any call may raise `GaveUp`."""

    def __init__(
        self, runner: Runner, browser: Browser, controls: PageControls, storage: BrowserStorage
    ) -> None:
        self.runner, self._browser, self._controls, self._storage = runner, browser, controls, storage
        self._touches = Touches(runner.app)
        self._busy = self._has_had_input = True
        self._edited_since_frame = False

    def frame(self) -> bool:
        """Returns whether the next one should come soon."""
        self._take_up()
        self._edited_since_frame = False
        self._busy = self.runner.frame()
        return self._busy

    def after_frame(self) -> None:
        """The frame is on the screen, so what is done here delays no answer to a tap."""
        if self._storage.database_changed or self._has_had_input:
            self._has_had_input = False
            self._storage.save()
        self._browser.speech.update()
        # The frame's older text would take the newest letter out of the field.
        if self.runner.presented and not self._edited_since_frame:
            self._controls.update(self.runner.presented)
        if not self.runner.app.pointer.is_down:
            self._browser.jobs.run_next(self._busy)

    def pointer_down(self, pointer: int, x: float, y: float, width: float) -> None:
        self._handle(self._touches.down(pointer, self._browser.display.point(x, y), width))

    def pointer_move(self, pointer: int, x: float, y: float) -> None:
        self._handle(self._touches.move(pointer, self._browser.display.point(x, y)))

    def pointer_up(self, pointer: int, x: float, y: float) -> None:
        self._handle(self._touches.up(pointer, self._browser.display.point(x, y)))

    def pointer_cancel(self, pointer: int) -> None:
        self._handle(self._touches.cancel(pointer))

    def key(self, name: str, shift: bool) -> bool:
        """Returns whether the key is the app's, so that the browser should do nothing with it."""
        if len(name) == 1:
            self._handle(events.KeyPress(name.lower(), shift))
            self._handle(events.Typed(name))
        elif name in _OUR_KEYS or (name == Key.F5 and self.runner.app.projector):
            self._handle(events.KeyPress(name, shift))
        else:
            return False
        return True

    def button_focused(self, key: str) -> None:
        if control := self._controls.find(key):
            self._handle(events.ControlFocused(control.key))

    def button_pressed(self, key: str) -> None:
        if control := self._controls.find(key):
            self._handle(events.ControlPressed(control.key))

    def field_edited(self, text: str) -> None:
        self._edited_since_frame = True
        self._handle(events.FieldEdited(text))

    def pasted(self, text: str) -> None:
        self._handle(events.Pasted(text))

    def file_chosen(self, path: str) -> None:
        self._handle(events.FileDropped(Path(path)))

    def code_read(self, text: str) -> None:
        self._handle(events.CodeRead(text))

    def resized(self) -> None:
        before = self._browser.display.size
        self._browser.display.measure()
        if self._browser.display.size != before:
            self._handle(events.FocusChanged())  # what was under the finger is now somewhere else
        self._handle(events.Resized())

    def visibility_changed(self, hidden: bool) -> None:
        self._browser.set_hidden(hidden)
        self._handle(events.FocusChanged())
        self._storage.save()

    def _handle(self, event: InputEvent | None) -> None:
        if event:
            self._take_up()
            self._has_had_input = self._has_had_input or not isinstance(event, events.PointerMove)
            self.runner.handle(event)

    def _take_up(self) -> None:
        if self._storage.take_up():
            self.runner.app.refresh_all()
