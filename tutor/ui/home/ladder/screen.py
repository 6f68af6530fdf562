"""Beat the animals one by one: a ladder for each game, with the record and who is next."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tutor.cards.malformed import Malformed
from tutor.coach.ladder.rivals import ANIMALS, LADDERS
from tutor.play.ladder import speech
from tutor.play.ladder.record import Rung, animal_at
from tutor.play.practice.challenge import challenge
from tutor.play.practice.match import saved_setup
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup
from tutor.progress.results import SavedMatch
from tutor.ui import theme
from tutor.ui.album.announce import AnnouncingScreen
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.geometry import Point, Rect, take
from tutor.ui.home import tabs
from tutor.ui.home.help_level import HelpScreen
from tutor.ui.home.ladder import rival, rungs
from tutor.ui.home.life import Hops
from tutor.ui.home.saved_match import session_of
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.table.screen import TableScreen
from tutor.words.games import words_for
from tutor.words.language import _
from tutor.words.options import length_label


class LadderScreen(AnnouncingScreen):
    """Opens on `animal`, or else the next. Nothing is locked. A match opens over it."""

    _practice: Setup  # the child's last choices for practice

    def __init__(self, app: App, game: str, animal: str = "") -> None:
        super().__init__(app)
        self._hops = Hops(app)
        self._step = 0
        self._read()
        self.rung = self._coming(game if game in LADDERS else next(iter(LADDERS)))
        if animal:
            self.rung = self.rung._replace(animal=animal)

    @property
    def setup(self) -> Setup:
        return challenge(self.rung, self.app.learner, self._practice.help)

    def change(self, setup: Setup) -> None:
        """The level of help is the one that the child has for practice too."""
        self._practice = replace(self._practice, help=setup.help)
        if not self.app.projector:
            self.app.store.progress.save_setup(self._practice.to_json())

    def duration(self) -> str:
        setup = self.setup
        return words_for(setup.rules).duration(setup.length, len(setup.seats))

    def lay_out(self, page: Page) -> None:
        metrics, gap, record, rung = page.metrics, page.metrics.gap, self._record, self.rung
        room = menu_page(page, self.app, _("The ladder"))
        tabs.place(page, take(room, "top", tabs.height(page), gap), list(LADDERS), rung.game, self._turn_to)
        left = take(room, "left", min(room.width * 40 // 100, 18 * metrics.text), 2 * gap)
        self._buttons(page, room)
        self._step = rungs.place(page, left, record, rung, self.app.learner, self._choose)
        rival.place(page, room, record, rung, self.app.learner, self._greet)
        says = _("{name} says: {words}").format(
            name=animal_at(rung).name, words=_(speech.style_at(rung).about)
        )
        page.speech = f"{speech.guidance(record, rung)} {says}"

    def update(self) -> bool:
        return super().update() or self._hops.update()

    def offsets(self) -> dict[Hashable, Point]:
        return self._hops.offsets()

    def _buttons(self, page: Page, room: Rect) -> None:
        app, metrics, setup = self.app, page.metrics, self.setup
        bar = take(room, "bottom", max(metrics.button, metrics.px(72)), metrics.gap // 2)
        length = length_label(setup.rules, setup.length)
        both = f"{length} · {self.duration()}"
        length = both if page.measure(both).width <= room.width else length
        page.text(take(room, "bottom", metrics.line, metrics.gap // 2), length, theme.MUTED)
        label = _("Try again") if speech.needs_a_tip(self._record, self.rung) else _("Play")
        play = Button("play", label, "play", self._play, Tone.PRIMARY, metrics.title)
        help_ = Button("help", setup.help.label, "hint", lambda: app.open(HelpScreen(app, self)))
        if saved := self._unfinished.get(self.rung):  # which has its own level of help
            play = replace(play, label=_("Continue"), action=partial(self._resume, saved))
        elif help_.width(page) < bar.width * 45 // 100:
            help_.place(page, take(bar, "left", bar.width * 45 // 100, metrics.gap))
        else:
            help_.place_icon(page, take(bar, "left", bar.height, metrics.gap))
        if play.width(page) > bar.width:
            play = replace(play, size=metrics.speech)
        play.place(page, bar)
        page.default = "play"

    def _read(self) -> None:
        """A set-up or a match that cannot be read is passed over."""
        progress = self.app.store.progress
        self._record = progress.ladder()
        self._practice = Setup.usual(next(iter(LADDERS)), self.app.learner)
        with suppress(Malformed):
            self._practice = Setup.from_json(progress.setup() or "")
        self._unfinished: dict[Rung, SavedMatch] = {}
        for saved in progress.matches():
            with suppress(Malformed):
                if rung := saved_setup(saved.text).rung:
                    self._unfinished.setdefault(rung, saved)

    def _coming(self, game: str) -> Rung:
        return self._record.next_in(game) or Rung(game, ANIMALS[-1])

    def welcome_back(self) -> None:
        """The child's animal climbs to the next rival."""
        before, game = self._record, self.rung.game
        self._read()
        if self._record.has_beaten(self.rung) and not before.has_beaten(self.rung):
            self.rung = self._coming(game)
            climbed = rungs.height_on(self._record, game) - rungs.height_on(before, game)
            self._hops.start(rungs.CLIMBER, self._step // 3, (0, climbed * self._step), seconds=1.2)
            self.app.play_sound("pop")
        self.app.refresh()

    def _turn_to(self, game: str) -> None:
        self.rung = self._coming(game)

    def _choose(self, rung: Rung) -> None:
        self.rung = rung
        self._greet()

    def _greet(self) -> None:
        self._hops.start(rival.RIVAL, self.app.metrics.px(16))
        self.app.play_sound(f"voice-{self.rung.animal}")
        self.app.say_again()

    def _resume(self, saved: SavedMatch) -> None:
        if session := session_of(self.app, saved):
            self.app.open(TableScreen(self.app, session))

    def _play(self) -> None:
        self.app.open(TableScreen(self.app, PracticeSession(self.setup, self.app.record())))
