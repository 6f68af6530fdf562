"""Takes a class list that is pasted, dropped or typed, and shows the names before any is added."""

from collections.abc import Callable
from functools import partial
from itertools import compress
from math import ceil
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.progress.class_list import are_new, check_size, read_class_list, text_in
from tutor.progress.transfer.merge import add_class
from tutor.ui import theme
from tutor.ui.adults.invitation import place_invitation
from tutor.ui.app import App, Screen
from tutor.ui.art import icons
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.tile import tile
from tutor.ui.clicker import BLANK_KEYS
from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import Rect, square, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.page import Page
from tutor.ui.text_field import place_field
from tutor.words.errors import cause, describe
from tutor.words.language import _, ngettext

_MOST_TYPED = 2000
_DOCUMENTS = (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".odt", ".pdf")


class ClassListScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = Pager()
        self._names: list[str] = []
        self._typed = ""
        self._remark: Callable[[], str] | None = None

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        room = menu_page(page, self.app, _("Class list"))
        self._field(page, take(room, "top", metrics.button, gap))
        new = self._new()
        if self._remark or self._names:
            words = self._remark() if self._remark else self._summary()
            line = take(room, "top", page.measure(words, width=room.width).height, gap)
            page.text(line, words, theme.BERRY if self._remark else theme.INK, anchor="midleft")
        footer = take(room, "bottom", metrics.button, gap)
        label = ngettext("Add {count} pupil", "Add {count} pupils", len(new)).format(count=len(new))
        add = Button("add", label if new else _("Add"), "check", self._add if new else None, Tone.GO)
        add.place(page, take(footer, "right", add.width(page), gap))
        if self._names:
            self._chips(page, room, footer)
        else:
            how = _(
                "Copy the names from a spreadsheet, a document or an e-mail, and paste them here. "
                "Or write one at a time, with Enter after each."
            )
            kept = _("Only first names are kept, and only on this device.")
            height = page.measure(kept, width=footer.width).height
            page.text(
                footer.aligned(footer.width, max(height, footer.height), "midbottom"),
                kept,
                theme.MUTED,
                anchor="midleft",
            )
            place_invitation(page, room.inflate(0, -2 * gap), how)
        page.speech = self._remark() if self._remark else page.speech

    def key(self, press: KeyPress) -> bool:
        if press.key == Key.BACKSPACE:
            self._typed = self._typed[:-1]
        elif press.key == Key.ENTER and not self.app.focus.visible:
            self._enter()
        elif press.key == Key.SPACE:
            return not self.app.focus.visible
        else:
            return press.key in BLANK_KEYS or self.pager.key(press)
        return True

    def typed(self, text: str) -> None:
        if not (text.isspace() and self.app.focus.visible):
            self.app.focus.visible = False
            self._edit(self._typed + text)

    def pasted(self, text: str) -> None:
        self._take(text)

    def dropped_file(self, path: Path) -> bool:
        if path.suffix.lower() in _DOCUMENTS:
            self._remark = lambda: _(
                "I cannot read that kind of file. Open it, copy the names, and paste them here."
            )
        elif path.suffix.lower() in (".txt", ".csv", ".tsv"):
            try:
                self._take(text_in(path))
            except Malformed as error:
                self._remark = partial(describe, error)
            except OSError as error:
                self._remark = partial(cause, error)
        else:
            return False
        return True

    def _new(self) -> list[str]:
        """With the name that is being typed, since a teacher may not press Enter after the last."""
        names = self._names + self._read_typed()
        return list(compress(names, self._are_new(names)))

    def _are_new(self, names: list[str]) -> list[bool]:
        return are_new(names, (child.name for child in self.app.store.children()))

    def _read_typed(self) -> list[str]:
        try:
            return read_class_list(self._typed)
        except Malformed:
            return []

    def _summary(self) -> str:
        words = _("Tap a name to leave it out.")
        if here := self._are_new(self._names).count(False):
            known = ngettext("{count} is here already.", "{count} are here already.", here)
            return f"{known.format(count=here)} {words}"
        return words

    def _edit(self, text: str) -> None:
        self._typed, self._remark = "".join(filter(str.isprintable, text[:_MOST_TYPED])), None

    def _enter(self) -> None:
        if self._typed.strip() and self._take(self._typed, is_typed=True):
            self._typed = ""

    def _take(self, text: str, is_typed: bool = False) -> bool:
        """A list that is pasted twice counts once, but a name that is typed twice is two pupils."""
        try:
            names = read_class_list(text)
            if not is_typed:
                names = list(compress(names, are_new(names, self._names)))
            check_size(len(self._names) + len(names))
        except Malformed as error:
            self._remark = partial(describe, error)
            return False
        self._names, self._remark = self._names + names, None
        return True

    def _add(self) -> None:
        add_class(self.app.store, self._new())
        self.app.close()

    def _field(self, page: Page, row: Rect) -> None:
        gap = page.metrics.gap
        buttons = [Button("enter", _("Next name"), "plus", self._enter if self._typed.strip() else None)]
        if folders := self.app.platform.files.folders:
            buttons.append(Button("paste", _("Paste"), "paste", lambda: self._take(folders.clipboard())))
        rects = [take(row, "right", button.width(page), gap) for button in reversed(buttons)]
        for button, rect in zip(buttons, reversed(rects), strict=True):
            button.place(page, rect)
        hint = _("Paste or write names")
        place_field(page, row, hint, self._typed, self._edit, hint)

    def _chips(self, page: Page, room: Rect, footer: Rect) -> None:
        metrics, gap = page.metrics, page.metrics.px(6)
        widest = max(page.measure(name).width for name in self._names) + metrics.text + 3 * metrics.gap
        across = (room.width + gap) // (min(max(widest, 6 * metrics.text), 10 * metrics.text) + gap)
        down = max(1, (room.height + gap) // (metrics.button + gap))
        self.pager.place(page, footer, ceil(len(self._names) / (across * down)))
        width, first = (room.width + gap) // across - gap, self.pager.index * across * down
        new = self._are_new(self._names)
        for at, name in enumerate(self._names[first:][: across * down], first):
            row, column = divmod(at - first, across)
            rect = Rect(column * (width + gap), row * (metrics.button + gap), width, metrics.button)
            key, tone = ("name", at), Tone.PLAIN if new[at] else Tone.OFF
            label = _("Remove {name}").format(name=name)
            face = tile(page, key, rect.move(*room.topleft), label, partial(self._leave_out, at), tone)
            inside = face.aligned(face.width - 2 * metrics.gap, metrics.line, "center")
            spot = square(metrics.text * 3 // 4, center=take(inside, "right", metrics.text).center)
            page.picture(
                spot, icons.icon("cross" if new[at] else "check", spot.width, theme.MUTED), True, key
            )
            page.text(inside, name.replace(" ", "\xa0"), anchor="midleft", trim=True, owner=key)

    def _leave_out(self, at: int) -> None:
        del self._names[at]
