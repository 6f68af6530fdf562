"""Before a match with real cards: the game, who plays, and the house rules."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from tutor.cards.malformed import Malformed
from tutor.play.players import PICTURES, Player, names_of
from tutor.play.practice.setup import Seat, Setup
from tutor.play.score_pad.pad import Pad
from tutor.play.score_pad.stored_form import read_pad
from tutor.rules.games import GAMES
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import figures, icons
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.editor import PlayerEditor
from tutor.ui.children.tile import tile
from tutor.ui.dialogs import confirm, tell
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.home import tabs
from tutor.ui.home.match_choices import HouseRulesScreen
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.score_pad.screen import PadScreen
from tutor.words.errors import describe
from tutor.words.games import words_for
from tutor.words.language import _
from tutor.words.options import length_label

_FAMILY = 5  # with more profiles than this, the device is a class’s


def open_score_pad(app: App, game: str) -> None:
    """The sheet that was written on last, or the set-up for `game` if there is none."""
    latest = next(iter(app.store.score_pads().values()), None)
    try:
        pad = latest and read_pad(latest)
    except Malformed as error:
        app.open(NewMatchScreen(app, game))
        tell(app, partial(describe, error), "oops")
    else:
        app.open(_pad_screen(app, pad) if pad else NewMatchScreen(app, game))


def _pad_screen(app: App, pad: Pad) -> PadScreen:
    return PadScreen(
        app, pad, lambda: app.open(NewMatchScreen(app, pad.game.name)), partial(HouseRulesScreen, app)
    )


class NewMatchScreen(Screen):
    """It begins with the people and the house rules of the last match. Each game has a sheet of its own."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game
        self._written = app.store.score_pads()
        self._pads: dict[str, Pad] = {}
        for name, written in self._written.items():
            with suppress(Malformed):
                self._pads[name] = read_pad(written)
        self._setups = {name: pad.setup for name, pad in self._pads.items()}
        latest = next(iter(self._pads.values()), None)
        self._people = list(latest.players if latest else [replace(app.learner, hat="")])
        self._choose(game)

    @property
    def setup(self) -> Setup:
        seats = tuple(map(Seat, self._people[: GAMES[self._game].players[-1]]))
        return replace(self._setups[self._game], seats=seats)

    def change(self, setup: Setup) -> None:
        self._setups[self._game] = setup

    def duration(self) -> str:
        setup = self.setup
        return words_for(setup.rules).duration(setup.length, len(setup.seats), setup.first_round)

    def lay_out(self, page: Page) -> None:
        metrics, gap, app, setup = page.metrics, page.metrics.gap, self.app, self.setup
        room = menu_page(page, app, _("Score pad"))
        room = room.inflate(0, min(0, metrics.px(860 if metrics.upright else 660) - room.height))
        row = take(room, "top", max(tabs.height(page), room.height // 6), gap)
        tabs.place(page, row, list(GAMES), self._game, self._choose)
        start = [Button("start", _("Start"), "play", self._ask_to_start, Tone.PRIMARY, metrics.speech)]
        if (pad := self._pads.get(self._game)) and pad.is_unfinished:
            start = [
                Button(
                    "resume",
                    _("Go on playing"),
                    "play",
                    partial(self._open, pad),
                    Tone.PRIMARY,
                    metrics.speech,
                ),
                Button("start", _("New match"), "deal", self._ask_to_start, size=metrics.speech),
            ]
        bar = take(room, "bottom", max(metrics.button, metrics.px(70)), gap)
        for button, rect in zip(start, columns(bar, len(start), gap, 13 * metrics.speech), strict=True):
            button.place(page, rect)
        label = ": ".join((_("House rules"), length_label(setup.rules, setup.length, setup.first_round)))
        rules = Button("house-rules", label, "book", lambda: app.open(HouseRulesScreen(app, self)))
        rules.place(page, columns(take(room, "bottom", metrics.button, gap), 1, 0, rules.width(page))[0])
        page.speech = _("Who is playing? Put them in the order that you sit, clockwise.")
        if not metrics.cramped:
            asks = take(room, "top", page.measure(page.speech, width=room.width).height, gap)
            page.text(asks, page.speech)
        self._seats(page, room)
        page.default = start[0].key

    def _seats(self, page: Page, room: Rect) -> None:
        metrics, gap, players = page.metrics, page.metrics.gap, self.setup.players
        allowed, names = GAMES[self._game].players, names_of(players, None)
        count = len(players) + (len(players) < allowed[-1])
        lines = 2 if metrics.upright and count > 4 else 1
        across = -(-count // lines)
        height = min((room.height + gap) // lines - gap, metrics.px(260))
        room = room.inflate(0, lines * (height + gap) - gap - room.height)
        cells = [
            cell
            for first in range(0, count, across)
            for cell in columns(
                take(room, "top", height, gap), min(across, count - first), gap, metrics.px(190)
            )
        ]
        for seat, cell in enumerate(cells):
            under = columns(take(cell, "bottom", metrics.button, gap // 2), 2, gap // 2)
            is_new = seat == len(players)
            key, label = ("add", _("One more")) if is_new else (("player", seat), names[seat])
            face = tile(page, key, cell, label, self._add if is_new else partial(self._edit, seat))
            inside = face.inflate(-gap // 2, -gap)
            page.text(take(inside, "bottom", metrics.line), label, bold=True, trim=True, owner=key)
            size = max(8, min(inside.size) - gap // 2)
            picture = (
                icons.icon("plus", size // 2, theme.FELT)
                if is_new
                else figures.face(players[seat].picture, size)
            )
            page.picture(square(size, center=inside.center), picture, solid=True, owner=key)
            if not is_new:
                move = partial(self._move_left, seat) if seat else None
                Button(("move", seat), _("Move {name}").format(name=label), "back", move).place_icon(
                    page, under[0]
                )
                remove = partial(self._people.pop, seat) if len(self._people) > allowed[0] else None
                Button(("remove", seat), _("Remove {name}").format(name=label), "cross", remove).place_icon(
                    page, under[1]
                )

    def _choose(self, game: str) -> None:
        self._game = game
        self._setups.setdefault(game, Setup.usual(game))
        while len(self._people) < GAMES[game].players[0]:
            self._add()

    def _add(self) -> None:
        """Somebody from another sheet, or who has a profile on a family's device, or else a guest."""
        children = [Player(child.name, child.picture) for child in self.app.store.children()]
        known = [player for pad in self._pads.values() for player in pad.players]
        known += children if len(children) <= _FAMILY else []
        names, pictures = {each.name for each in self._people}, {each.picture for each in self._people}
        named = (each for each in known if each.name and each.name not in names)
        guests = (Player("", picture) for picture in PICTURES if picture not in pictures)
        self._people.append(next(named, None) or next(guests))

    def _move_left(self, seat: int) -> None:
        self._people.insert(seat - 1, self._people.pop(seat))

    def _edit(self, seat: int) -> None:
        self.app.open(PlayerEditor(self.app, self._people[seat], partial(self._people.__setitem__, seat)))

    def _ask_to_start(self) -> None:
        pad = self._pads.get(self._game)
        if self._game not in self._written or (pad and not pad.is_unfinished):
            self._start()
            return
        confirm(
            self.app,
            lambda: _("The last match of this game is not finished. Throw away its sheet?"),
            lambda: Button("delete", _("Throw it away"), "trash", self._start, Tone.DANGER),
        )

    def _start(self) -> None:
        """The first player deals, or begins where there is no dealer."""
        setup = self.setup
        self._open(Pad(setup, len(setup.seats) - 1 if setup.rules.tiles else 0))

    def _open(self, pad: Pad) -> None:
        """In place of this screen, and of the sheet that it may have been opened from."""
        app, screen = self.app, _pad_screen(self.app, pad)
        screen.open_pad.save()
        while isinstance(app.screen, NewMatchScreen | PadScreen):
            app.close()
        app.open(screen)
