"""The puzzles' front page: the puzzle of the day, the child's gems, and each game with its level."""

import random
from collections.abc import Hashable
from datetime import date
from functools import partial

from tutor.coach.puzzles.family import LEVELS
from tutor.coach.puzzles.puzzle import puzzle_of_the_day
from tutor.lessons.signs import Sign
from tutor.play.puzzle.session import PuzzleSession
from tutor.play.puzzle_results import GEMS_FOR_A_STAR, PuzzleResults
from tutor.rules.games import GAMES
from tutor.ui import gem_row, theme
from tutor.ui.album.announce import AnnouncingScreen
from tutor.ui.app import App
from tutor.ui.art import figures, signs
from tutor.ui.buttons import Tone
from tutor.ui.children.tile import tile, tile_grid
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.table.screen import TableScreen
from tutor.words.games import course_name
from tutor.words.language import _

DAILY = "daily"
_SOLVED_BEFORE_DAILY = 3
_CAVE = (46, 36, 84)


def results_of(app: App) -> PuzzleResults:
    return PuzzleResults() if app.projector else app.store.progress.puzzles()


def start_puzzles(app: App, game: str, seed: int, level: int | None = None) -> None:
    app.open(TableScreen(app, PuzzleSession(game, seed, results_of(app), app.record(), app.learner, level)))


def _tone(page: Page, key: Hashable) -> Tone:
    return Tone.PRIMARY if key == page.default else Tone.PLAIN


class PuzzlesScreen(AnnouncingScreen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        results, today = results_of(self.app), date.today()
        # The puzzle of the day is hard, so it comes last, and a beginner is led to a game's first level.
        is_ready = metrics.projector or sum(results.solved.values()) >= _SOLVED_BEFORE_DAILY
        page.default = DAILY if is_ready and not results.has_solved(today) else ("puzzles", self._game)
        room = menu_page(page, self.app, _("Puzzles"))
        if not metrics.projector:
            self._gems(page, take(room, "top", max(metrics.line, metrics.px(56)), 2 * gap), results)
        daily = take(room, "bottom", max(metrics.px(124), 2 * metrics.line + 3 * gap), 2 * gap)
        tiles = tile_grid(page, room, len(GAMES), 1) if metrics.upright else columns(room, len(GAMES), gap)
        for game, rect in zip(GAMES, tiles, strict=True):
            rect = rect.inflate(0, min(0, rect.width * 3 // 2 + metrics.line - rect.height))
            self._game_tile(page, rect, game, results.level(game))
        self._daily(
            page,
            daily.inflate(min(0, max(metrics.px(720), 24 * metrics.text) - daily.width), 0),
            today,
            results,
        )
        page.speech = (
            _("Can you win in one turn? Try the puzzle of the day, or pick a game.")
            if page.default == DAILY
            else _("Can you win in one turn? Pick a game.")
        )

    def _daily(self, page: Page, rect: Rect, today: date, results: PuzzleResults) -> None:
        metrics, gap, title = page.metrics, page.metrics.gap, _("Puzzle of the day")
        (game, level, _seed), is_solved = puzzle_of_the_day(today), results.has_solved(today)
        tone = _tone(page, DAILY)
        inside = tile(page, DAILY, rect, title, partial(self._start_daily, today), tone).inflate(
            -4 * gap, -2 * gap
        )
        size = min(inside.height, inside.width // 5)
        left, right = (
            square(size, center=take(inside, side, size, gap).center) for side in ("left", "right")
        )
        page.picture(left, figures.emblem(game, size), solid=True, owner=DAILY)
        if is_solved:
            page.picture(right, signs.picture(Sign.YES, size * 3 // 4, metrics.card_style), True, DAILY)
        else:
            _stairs(page, right.inflate(0, -size // 2), level, DAILY)
        inside = inside.inflate(0, min(0, 3 * metrics.line - inside.height))
        about = _("{game}, level {level}").format(game=course_name(game), level=level)
        page.text(take(inside, "bottom", metrics.line), _("Solved!") if is_solved else about, owner=DAILY)
        page.text(inside, title, size=metrics.title, bold=True, owner=DAILY)

    def _game_tile(self, page: Page, rect: Rect, game: str, level: int) -> None:
        metrics, gap, key, name = page.metrics, page.metrics.gap, ("puzzles", game), course_name(game)
        label = _("{game}, level {level}").format(game=name, level=level)
        inside = tile(page, key, rect, label, partial(self._start, game), _tone(page, key)).inflate(
            -gap // 2, -2 * gap
        )
        _stairs(page, take(inside, "bottom", min(inside.width // 4, inside.height // 6)), level, key)
        longest = max(page.measure(course_name(each), bold=True, width=inside.width).height for each in GAMES)
        words = take(inside, "bottom", min(longest + gap, 2 * metrics.line))
        page.text(words, name, bold=True, trim=True, owner=key)
        size = min(inside.width - 2 * gap, inside.height)
        page.picture(square(size, center=inside.center), figures.emblem(game, size), solid=True, owner=key)

    def _gems(self, page: Page, row: Rect, results: PuzzleResults) -> None:
        """The gems towards the next star, and the puzzles that have been solved."""
        gap, size = page.metrics.gap, row.height * 3 // 4
        words = _("Solved: {count}").format(count=sum(results.solved.values()))
        width = page.measure(words, bold=True).width + 3 * gap
        row = row.inflate(min(0, (GEMS_FOR_A_STAR + 1) * size + width + 4 * gap - row.width), 0)
        page.panel(row, _CAVE, row.height)
        row = row.inflate(-4 * gap, size - row.height)
        page.text(take(row, "right", width), words, theme.WHITE, bold=True, anchor="midright")
        gem_row.towards_a_star(page, row, results.gems % GEMS_FOR_A_STAR, GEMS_FOR_A_STAR)

    def _start(self, game: str) -> None:
        self._game = game
        start_puzzles(self.app, game, random.getrandbits(32))

    def _start_daily(self, today: date) -> None:
        app = self.app
        app.open(
            TableScreen(app, PuzzleSession.of_the_day(today, results_of(app), app.record(), app.learner))
        )


def _stairs(page: Page, row: Rect, level: int, owner: Hashable) -> None:
    """A step for each level, dark up to the child's own."""
    for step, cell in zip(
        LEVELS, columns(row, len(LEVELS), page.metrics.px(4), row.height // 2), strict=True
    ):
        bar = take(cell, "bottom", cell.height * (step + 1) // (len(LEVELS) + 1))
        page.panel(bar, _CAVE if step <= level else (*_CAVE, 45), page.metrics.px(4), owner=owner)
