"""Typing the length of a match: any number of rounds, or any score."""

from dataclasses import replace
from functools import partial

from tutor.play.practice.setup import MOST_POINTS, MOST_ROUNDS
from tutor.rules.game import Length
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button, Tone
from tutor.ui.choices import one_of
from tutor.ui.events import Key, KeyPress
from tutor.ui.geometry import Rect, columns, take
from tutor.ui.home.setup_editor import SetupEditor
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.games import words_for
from tutor.words.language import _, pgettext
from tutor.words.options import length_label

_DIGITS = ("12345", "67890")


class LengthScreen(Screen):
    """Nothing is changed until Done. The first digit replaces the number that is there."""

    def __init__(self, app: App, editor: SetupEditor) -> None:
        super().__init__(app)
        self._editor = editor
        self._rules, length = editor.setup.rules, editor.setup.length
        self._to_score = not length.rounds
        self._number, self._typing = length.rounds or length.target, False

    def lay_out(self, page: Page) -> None:
        metrics, gap, room = page.metrics, page.metrics.gap, menu_page(page, self.app, _("How long?"))
        key = min(metrics.px(84), max(metrics.button, room.height // 7))
        height = 2 * metrics.button + 2 * key + 2 * metrics.line + 2 * metrics.title + 7 * gap
        room = room.inflate(min(0, 26 * metrics.text - room.width), min(0, height - room.height))
        score = _("To a score") if self._rules.has_points else _("To a number of wins")
        kinds = one_of("kind", {False: _("Rounds"), True: score}, self._to_score, self._choose_kind)
        self._row(page, take(room, "top", metrics.button, gap), kinds)
        erase = Button("erase", pgettext("a letter", "Erase"), "erase", self._erase if self._number else None)
        done = Button("done", _("Done"), "check", self._done if self._number else None, Tone.PRIMARY)
        self._row(page, take(room, "bottom", metrics.button, 2 * gap), [erase, done])
        for digits in reversed(_DIGITS):
            keys = [Button(("digit", d), d, "", partial(self._type, d), size=metrics.speech) for d in digits]
            self._row(page, take(room, "bottom", key, gap), keys)
        page.panel(room, theme.SAND)
        label, note = self._words()
        page.text(take(room, "top", room.height * 3 // 5), label, size=metrics.title, bold=True)
        page.text(room, note, theme.MUTED, anchor="midtop")
        page.default = "done" if self._number else "back"
        page.speech = f"{label}. {note}"

    def key(self, press: KeyPress) -> bool:
        if press.key in tuple("".join(_DIGITS)):
            self._type(press.key)
        elif press.key == Key.BACKSPACE:
            self._erase()
        else:
            return False
        self.app.focus.visible = False  # so that Enter is Done
        return True

    @property
    def _length(self) -> Length:
        return Length(target=self._number) if self._to_score else Length(rounds=self._number)

    @property
    def _most(self) -> int:
        return MOST_POINTS if self._to_score and self._rules.has_points else MOST_ROUNDS

    def _words(self) -> tuple[str, str]:
        if not self._number:
            return _("Type a number"), _("From 1 to {most}").format(most=self._most)
        duration = words_for(self._rules).duration(self._length, len(self._editor.setup.seats))
        return length_label(self._rules, self._length), duration

    def _row(self, page: Page, rect: Rect, buttons: list[Button]) -> None:
        for button, place in zip(buttons, columns(rect, len(buttons), page.metrics.gap), strict=True):
            button.place(page, place)

    def _choose_kind(self, to_score: bool) -> None:
        usual = next(length for length in self._rules.lengths if bool(length.target) == to_score)
        self._to_score, self._number, self._typing = to_score, usual.target or usual.rounds, False

    def _type(self, digit: str) -> None:
        number = self._number * 10 * self._typing + int(digit)
        if number <= self._most:
            self._number, self._typing = number, True

    def _erase(self) -> None:
        self._number, self._typing = self._number // 10, True

    def _done(self) -> None:
        self._editor.change(replace(self._editor.setup, length=self._length))
        self.back()
