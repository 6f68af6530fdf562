"""The child's unfinished matches, each on a tile with its game, round, players and score."""

from contextlib import suppress
from functools import partial
from math import ceil

from tutor.cards.malformed import Malformed
from tutor.play.practice.match import Match
from tutor.progress.results import SavedMatch
from tutor.ui.app import App, Screen
from tutor.ui.art import figures
from tutor.ui.buttons import Tone
from tutor.ui.children.tile import tile
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.home.ladder.screen import LadderScreen
from tutor.ui.home.saved_match import session_of
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.page import Page
from tutor.ui.table.screen import TableScreen
from tutor.words.games import course_name
from tutor.words.language import _


def resume_match(app: App, saved: SavedMatch) -> None:
    """Opens the table, or says why the match cannot be read. A ladder's match ends at the ladder."""
    if session := session_of(app, saved):
        app.go_home()
        if rung := session.setup.rung:
            app.open(LadderScreen(app, *rung))
        app.open(TableScreen(app, session))


class UnfinishedScreen(Screen):
    """The match that was played last comes first. One that cannot be read is left out."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = Pager()
        self._matches: list[tuple[SavedMatch, Match]] = []
        for saved in app.store.progress.matches():
            with suppress(Malformed):
                self._matches.append((saved, Match.from_json(saved.text)))

    def lay_out(self, page: Page) -> None:
        metrics, gap, count = page.metrics, page.metrics.gap, len(self._matches)
        room = menu_page(page, self.app, _("My matches"))
        height = 2 * metrics.line + metrics.px(52) + 2 * gap
        across = max(1, min(count, (room.width + gap) // (20 * metrics.text + gap)))
        footer = room
        if ceil(count / across) * (height + gap) - gap > room.height:
            footer = take(room, "bottom", metrics.button, gap)
        down = max(1, min(ceil(count / across), (room.height + gap) // (height + gap)))
        height = min(height + metrics.px(110), (room.height + gap) // down - gap)
        room = room.inflate(0, down * (height + gap) - gap - room.height)
        self.pager.place(page, footer, ceil(count / (across * down)))
        shown = self._matches[self.pager.index * across * down :][: across * down]
        rows = (take(room, "top", height, gap) for _row in range(down))
        rects = [rect for row in rows for rect in columns(row, across, gap, widest=28 * metrics.text)]
        for (saved, match), rect in zip(shown, rects, strict=False):
            self._tile(page, rect, saved, match)
        page.default = ("match", shown[0][0].id) if shown else None
        page.speech = _("Pick the match that you want to go on with.")

    def key(self, press: KeyPress) -> bool:
        return self.pager.key(press)

    def _tile(self, page: Page, rect: Rect, saved: SavedMatch, match: Match) -> None:
        metrics, gap, key, game = page.metrics, page.metrics.gap, ("match", saved.id), match.setup.game
        name, round_ = course_name(game), _("Round {number}").format(number=match.round.state.round)
        tone = Tone.PRIMARY if saved == self._matches[0][0] else Tone.PLAIN
        face = tile(page, key, rect, f"{name}. {round_}.", partial(resume_match, self.app, saved), tone)
        inside = face.inflate(-2 * gap, -gap)
        left = take(inside, "left", max(inside.width // 4, page.measure(round_).width), gap)
        page.text(take(left, "bottom", metrics.line), round_, owner=key)
        size = min(left.size) - gap
        page.picture(square(size, center=left.center), figures.emblem(game, size), solid=True, owner=key)
        heading = take(inside, "top", max(metrics.line, inside.height // 4))
        page.text(heading, name, size=metrics.speech, bold=True, trim=True, owner=key)
        cells = columns(inside, len(match.setup.seats), 0, widest=inside.height)
        for player, score, cell in zip(match.setup.players, match.scores, cells, strict=True):
            size = min(cell.width - metrics.px(3), cell.height - metrics.line, metrics.px(100))
            cell = cell.inflate(0, size + metrics.line - cell.height)
            spot = square(size, center=take(cell, "top", size).center)
            page.text(cell, str(score), bold=True, owner=key)
            page.picture(spot, figures.face(player.picture, size), solid=True, owner=key)
