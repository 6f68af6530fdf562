"""The teacher says which pupil in the class a hand-in is from, or leaves it out."""

from functools import partial

from tutor.progress.child import Child
from tutor.progress.names import fits
from tutor.progress.work.collection import Collection, Waiting
from tutor.progress.work.hand_in import number_of
from tutor.ui.app import App, Screen
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import confirm
from tutor.ui.events import KeyPress
from tutor.ui.geometry import columns, square, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.page import Action, Page
from tutor.ui.teachers.pupil_tiles import PupilTile, place_pupils
from tutor.words.language import _


class WhoseScreen(Screen):
    """It closes at an answer, and calls `then`."""

    def __init__(
        self, app: App, collection: Collection, waiting: Waiting, then: Action | None = None
    ) -> None:
        super().__init__(app)
        self._collection, self._waiting, self._then = collection, waiting, then
        self._pager = Pager()

    def lay_out(self, page: Page) -> None:
        metrics, gap, hand_in = page.metrics, page.metrics.gap, self._waiting.hand_in
        room = menu_page(page, self.app, _("Known already") if self._waiting.is_known else _("Who is this?"))
        tiles, words = self._tiles(), self._words()
        top = take(room, "top", 2 * metrics.line + gap, gap)
        spot = square(top.height, center=take(top, "left", top.height, gap).center)
        page.picture(spot, figures.face(hand_in.shown_picture, spot.width), solid=True)
        page.text(top, words, size=metrics.speech, bold=True, anchor="midleft", trim=True)
        tone = Tone.CHOSEN if self._waiting.is_new_pupil else Tone.PLAIN
        new = Button("new", _("New pupil"), "plus", partial(self._choose, hand_in.id), tone)
        buttons = [
            *[new] * (not self._waiting.is_known),
            Button("leave-out", _("Leave out"), "cross", self._leave_out),
        ]
        widest = max(button.width(page) for button in buttons) + 2 * gap
        rects = columns(take(room, "bottom", metrics.button, gap), len(buttons), gap, widest)
        for button, rect in zip(buttons, rects, strict=True):
            button.place(page, rect)
        place_pupils(page, room, tiles, self._pager)
        page.speech = words

    def key(self, press: KeyPress) -> bool:
        return self._pager.key(press)

    def _words(self) -> str:
        name = self._waiting.hand_in.name or _("No name")
        if self._waiting.is_known:
            return _("{name} has handed in from this device before, as:").format(name=name)
        return _("This is from {name}, no. {number}. Who is that in your class?").format(
            name=name, number=number_of(self._waiting.hand_in)
        )

    def _tiles(self) -> list[PupilTile]:
        id, owner = self._waiting.hand_in.id, self._waiting.owner
        children = [owner] if owner and self._waiting.is_known else self._collection.candidates(id)
        names, busy = self._collection.names(), self._collection.with_results(besides=id)

        def is_doubtful(child: Child) -> bool:
            return child != owner and child.id in busy and not fits(self._waiting.hand_in.name, child.name)

        return [
            PupilTile(
                ("child", child.id),
                child.picture,
                names[child.id],
                _("Has results") if child.id in busy else _("No results yet"),
                partial(self._ask if is_doubtful(child) else self._choose, child.id),
                Tone.CHOSEN if child == owner else Tone.PLAIN,
            )
            for child in children
        ]

    def _ask(self, owner: int) -> None:
        """Two pupils' results cannot be parted once they are saved as one."""
        names = {"name": self._waiting.hand_in.name or _("No name"), "pupil": self._collection.names()[owner]}
        confirm(
            self.app,
            lambda: _(
                "{pupil} has results already. Are {name} and {pupil} the same pupil? "
                "Once you have saved, the results cannot be parted."
            ).format(**names),
            lambda: Button("yes", _("The same pupil"), "check", partial(self._choose, owner)),
        )

    def _choose(self, owner: int) -> None:
        self._collection.choose(self._waiting.hand_in.id, owner)
        self._close()

    def _leave_out(self) -> None:
        self._collection.leave_out(self._waiting.hand_in.id)
        self._close()

    def _close(self) -> None:
        self.app.close()
        if self._then:
            self._then()
