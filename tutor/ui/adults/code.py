"""Sets, changes or removes the code that the adults' pages ask for."""

from functools import partial

from tutor.ui.adults.gate import CODE_LENGTH, RESET_NUMBER
from tutor.ui.adults.keypad import Keypad, Prompt
from tutor.ui.adults.sections import Section, SectionsScreen
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.language import _


class CodeScreen(SectionsScreen):
    def lay_out(self, page: Page) -> None:
        room = menu_page(page, self.app, _("Code for adults"))
        reset = _("Tap “Forgot it?” and then {number}. That removes the code, and nothing else.")
        sections = [
            *self._state(),
            Section(
                "question",
                _("If you forget it"),
                reset.format(number=f"{RESET_NUMBER[:4]}\xa0{RESET_NUMBER[4:]}"),
            ),
            Section(
                "warning",
                _("It is no real security"),
                _(
                    "Anybody who reads the teacher’s guide can remove it. "
                    "Do not use a PIN that guards something else."
                ),
            ),
        ]
        self.list_sections(page, room, sections)

    def _state(self) -> list[Section]:
        app = self.app
        choose = partial(app.open, _NewCode(app))
        if not app.store.settings.adults_code:
            words = _(
                "Any pupil who can read gets into the adults’ pages. "
                "Four digits keep them out, on this device."
            )
            return [
                Section(
                    "lock",
                    _("There is no code"),
                    words,
                    Button("set", _("Set a code"), "lock", choose, Tone.GO),
                )
            ]
        return [
            Section(
                "lock",
                _("The code is on"),
                _("The adults’ pages on this device ask for it, at the projector too."),
                Button("remove", _("Remove"), "trash", lambda: app.change(adults_code="")),
            )
        ]


class _NewCode(Keypad):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._first = ""
        self._differed = False

    def prompt(self) -> Prompt:
        if self._first:
            task = _("Tap them once more:")
        else:
            task = _("They were not the same. Start over:") if self._differed else _("Tap four digits:")
        return Prompt(_("Choose a code."), task, CODE_LENGTH)

    def entered(self, digits: str) -> None:
        if not self._first:
            self._first = digits
        elif digits != self._first:
            self._first, self._differed = "", True
        else:
            self.app.change(adults_code=digits)
            self.app.close()
