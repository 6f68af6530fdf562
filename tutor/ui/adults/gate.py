"""Keeps children out of the adults' pages: with three numbers written as words, or the teacher's code."""

import random
from collections.abc import Callable

from tutor.ui.adults.keypad import Keypad, Prompt
from tutor.ui.app import App
from tutor.ui.buttons import Button
from tutor.ui.dialogs import tell
from tutor.ui.page import Action
from tutor.words.language import _, pgettext

CODE_LENGTH = 4
# It removes a forgotten code. An app on a tablet's home screen has no terminal or address bar to do that in.
RESET_NUMBER = "73914628"


class Gate(Keypad):
    """It closes, and calls `then`, for the right digits. With no code, wrong ones bring three new numbers.

    `why` is read aloud, and the numbers never are.
    """

    def __init__(self, app: App, why: Callable[[], str], then: Action) -> None:
        super().__init__(app)
        self._why, self._then = why, then
        self._asked = _three_numbers()
        self._missed = self._resetting = False

    def prompt(self) -> Prompt:
        if self._resetting:
            task = _("Not quite. Try again:") if self._missed else _("Tap its eight digits:")
            why = _("The teacher’s guide has a number that removes the code. No progress is lost.")
            return Prompt(why, task, len(RESET_NUMBER))
        if self.app.store.settings.adults_code:
            task = _("Not quite. Try again:") if self._missed else _("Tap the code:")
            forgotten = Button("forgotten", _("Forgot it?"), "", self._forgotten)
            return Prompt(self._why(), task, CODE_LENGTH, button=forgotten)
        task = _("Not quite. Tap these numbers:") if self._missed else _("Tap these numbers:")
        names = pgettext("numbers", "one two three four five six seven eight nine").split()
        words = ", ".join(names[int(digit) - 1] for digit in self._asked)
        return Prompt(self._why(), task, len(self._asked), words, has_zero=False)

    def entered(self, digits: str) -> None:
        app = self.app
        if digits != (RESET_NUMBER if self._resetting else app.store.settings.adults_code or self._asked):
            self._asked, self._missed = _three_numbers(), True
            return
        app.close()
        if self._resetting:
            app.change(adults_code="")
            tell(app, lambda: _("The code is removed."))
        else:
            self._then()

    def _forgotten(self) -> None:
        self.given, self._missed, self._resetting = "", False, True


def _three_numbers() -> str:
    """Never in rising order, which is how a child would try the keys."""
    numbers = random.sample("123456789", 3)
    return "".join(numbers[::-1] if numbers == sorted(numbers) else numbers)
