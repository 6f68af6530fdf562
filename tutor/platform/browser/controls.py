"""Keeps real buttons, texts and a text field in the web page, for screen readers and keyboards."""

import json
from functools import lru_cache
from typing import Protocol

from tutor.ui.app import App
from tutor.ui.geometry import Rect
from tutor.ui.page import Control, Page, Text
from tutor.words import language
from tutor.words.names import spoken


class ControlsHost(Protocol):
    """`Controls` in web/controls.js."""

    def show(self, page: str) -> None: ...

    def announce(self, sentence: str) -> None: ...

    def focus(self, key: str) -> None:
        """An empty key takes the focus off all buttons."""


class PageControls:
    """The web page knows a control by the `repr` of its key."""

    def __init__(self, host: ControlsHost, app: App) -> None:
        self._host, self._app = host, app
        self._page: Page | None = None
        self._controls: dict[str, Control] = {}
        self._focused = self._announced = ""

    def find(self, key: str) -> Control | None:
        return self._controls.get(key)

    def update(self, page: Page) -> None:
        focus, is_new = self._app.focus, page is not self._page
        if is_new:
            self._page, self._controls = page, {repr(control.key): control for control in page.controls}
            self._host.show(json.dumps(self._describe(page)))
        if page.speech != self._announced:
            self._announced = page.speech
            self._host.announce(spoken(page.speech))
        control = focus.on(page) if focus.visible else None
        key = repr(control.key) if control else ""
        if key != self._focused or (key and is_new):
            self._focused = key
            self._host.focus(key)

    def _describe(self, page: Page) -> dict[str, object]:
        code, field = language.current(), page.text_field
        texts = (item for item in page.items if isinstance(item, Text) and item.owner is None)
        return {
            "language": code,
            "buttons": [
                (key, _name(each.label, code), _box(each.rect)) for key, each in self._controls.items()
            ],
            "texts": [(_name(each.sentence, code), _box(each.rect)) for each in texts],
            "field": field
            and {
                "label": field.label,
                "text": field.text,
                "box": _box(field.rect),
                "size": field.size,
                "placeholder": field.placeholder,
            },
        }


@lru_cache(maxsize=512)
def _name(label: str, language_code: str) -> str:
    return spoken(label)


def _box(rect: Rect) -> tuple[int, int, int, int]:
    return rect.left, rect.top, rect.width, rect.height
