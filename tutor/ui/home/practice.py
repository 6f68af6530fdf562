"""Before a match: one big button to play, and behind it who plays, the house rules and how much help."""

from contextlib import suppress
from functools import partial

from tutor.cards.malformed import Malformed
from tutor.play.players import names_of
from tutor.play.practice.match import Match
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup, strength_label
from tutor.progress.results import SavedMatch
from tutor.rules.games import GAMES
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import characters, places
from tutor.ui.buttons import Button, Tone, flow_buttons
from tutor.ui.dialogs import tell
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.home import tabs
from tutor.ui.home.help_level import HelpScreen
from tutor.ui.home.match_choices import HouseRulesScreen, PlayersScreen
from tutor.ui.home.unfinished import UnfinishedScreen, resume_match
from tutor.ui.images import Panel
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.table.screen import TableScreen
from tutor.words.errors import describe
from tutor.words.games import words_for
from tutor.words.language import _
from tutor.words.options import length_label


def start_match(app: App, setup: Setup) -> None:
    """With the child in the first seat, if that is a person's."""
    if 0 in setup.people:
        setup = setup.with_person(0, app.learner)
    app.go_home()
    app.open(TableScreen(app, PracticeSession(setup, app.record())))


class PracticeScreen(Screen):
    """Opens on the game of the latest unfinished match, if any, with the choices that the child made last."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._setups: dict[str, Setup] = {}
        self._game = game
        self._saved: list[SavedMatch] = []
        self._damage: Malformed | None = None
        if not app.projector:
            self._recall()

    @property
    def setup(self) -> Setup:
        if self._game not in self._setups:
            self._setups[self._game] = Setup.usual(self._game, self.app.learner)
        return self._setups[self._game]

    def change(self, setup: Setup) -> None:
        self._setups[self._game] = setup

    def lay_out(self, page: Page) -> None:
        metrics, gap, app, setup = page.metrics, page.metrics.gap, self.app, self.setup
        room = menu_page(page, app, _("Choose a game"))
        room = room.inflate(0, min(0, metrics.px(760) - room.height))
        row = take(room, "top", max(tabs.height(page), room.height // 5), gap + gap // 2)
        tabs.place(page, row, list(GAMES), self._game, self.choose)
        play = [Button("play", _("Play"), "play", self._play, Tone.PRIMARY, metrics.title)]
        if latest := next((saved for saved in self._saved if saved.game == self._game), None):
            resume = partial(resume_match, app, latest)
            play = [
                Button("resume", _("Go on playing"), "play", resume, Tone.PRIMARY, metrics.speech),
                Button("play", _("New match"), "deal", self._play, size=metrics.speech),
            ]
        bar = take(room, "bottom", max(metrics.button, metrics.px(76)), gap + gap // 2)
        for button, rect in zip(play, columns(bar, len(play), gap, widest=13 * metrics.speech), strict=True):
            button.place(page, rect)
        behind = [
            Button("players", _("Players"), "people", lambda: app.open(PlayersScreen(app, self))),
            Button("house-rules", _("House rules"), "book", lambda: app.open(HouseRulesScreen(app, self))),
            Button("help", setup.help.label, "hint", lambda: app.open(HelpScreen(app, self))),
            Button("score-pad", _("Score pad"), "pad", self._score_pad),
        ]
        if len(self._saved) > 1:
            behind.append(
                Button("unfinished", _("My matches"), "cards", lambda: app.open(UnfinishedScreen(app)))
            )
        rects = flow_buttons(page, behind, room.width)
        row = take(room, "bottom", rects[-1].bottom, gap)
        for button, rect in zip(behind, rects, strict=True):
            button.place(page, rect.move(*row.topleft))
        length = f"{length_label(setup.rules, setup.length, setup.first_round)} · {self.duration()}"
        page.text(take(room, "bottom", metrics.line, gap // 2), length, theme.MUTED)
        self._seats(page, room)
        page.default = play[0].key
        page.speech = _("Pick a game, and press the big yellow button.")

    def duration(self) -> str:
        setup = self.setup
        return words_for(setup.rules).duration(setup.length, len(setup.seats), setup.first_round)

    def update(self) -> bool:
        if damage := self._damage:
            self._damage = None
            tell(self.app, partial(describe, damage), "oops")
        return False

    def _seats(self, page: Page, room: Rect) -> None:
        metrics, seats = page.metrics, self.setup.seats
        names = names_of(self.setup.players).names
        table = room.inflate(min(0, max(metrics.px(720), 7 * metrics.text * len(seats)) - room.width), 0)
        frame = metrics.px(6)
        view = table.inflate(-2 * frame, -2 * frame)
        page.picture(view, places.table(self._game, view.size))
        page.picture(table, Panel(table.size, None, 3 * frame, frame + metrics.px(2), theme.WOOD))
        take(view, "top", round(view.height * places.CLOTH_TOP))
        cells = columns(view.inflate(-metrics.gap, -metrics.gap), len(seats), 0, widest=9 * metrics.text)
        for seat, name, cell in zip(seats, names, cells, strict=True):
            lines = 1 if metrics.cramped or cell.height < 6 * metrics.line else 2
            size = min(cell.height - lines * metrics.line, cell.width * 5 // 6, metrics.px(180))
            cell = cell.inflate(0, size + lines * metrics.line - cell.height)
            spot = square(size, center=take(cell, "top", size).center)
            page.picture(
                spot, characters.portrait(seat.player.picture, size, hat=seat.player.hat), solid=True
            )
            page.text(take(cell, "top", metrics.line), name, theme.WHITE, bold=True, trim=True)
            if seat.strength and lines > 1:
                page.text(cell, strength_label(seat.strength), theme.WHITE)

    def _recall(self) -> None:
        progress = self.app.store.progress
        # Choices that cannot be read cost nothing: the usual ones take their place.
        with suppress(Malformed):
            if written := progress.setup():
                last = Setup.from_json(written).with_person(0, self.app.learner)
                self._setups[last.game] = last
        self._saved = progress.matches()
        try:
            if self._saved:
                self._game = Match.from_json(self._saved[0].text).setup.game
        except Malformed as error:
            self._damage = error

    def choose(self, game: str) -> None:
        self._game = game

    def _score_pad(self) -> None:
        from tutor.ui.home.score_pad import open_score_pad

        open_score_pad(self.app, self._game)

    def _play(self) -> None:
        if not self.app.projector:
            self.app.store.progress.save_setup(self.setup.to_json())
        start_match(self.app, self.setup.reshuffled())
