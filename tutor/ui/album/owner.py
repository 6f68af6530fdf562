"""The album's first page: the child's animal, large and alive, with the child's name, cards and stars."""

import math
from collections.abc import Callable, Hashable
from functools import partial
from itertools import cycle

from tutor.play.players import Player
from tutor.play.rewards import Earnings
from tutor.ui import theme
from tutor.ui.album import ornaments
from tutor.ui.album.stickers import card_fan
from tutor.ui.app import App
from tutor.ui.art import characters, figures, icons
from tutor.ui.art.characters import Expression
from tutor.ui.art.svg import hexed
from tutor.ui.art.svg import square as drawn
from tutor.ui.geometry import Point, Rect, columns, square, take
from tutor.ui.images import Image
from tutor.ui.page import Page
from tutor.words.language import _

ANIMAL, CARDS = "animal", "cards"
_REACTS_FOR, _HOPS_FOR = 1.6, 0.5
_TWINKLES = ((0.06, 0.12, 0.09), (0.15, 0.03, 0.05), (0.94, 0.1, 0.07), (0.04, 0.86, 0.06))


class OwnerPage:
    def __init__(self, app: App) -> None:
        self._app = app
        self._expression, self._gaze = Expression.CALM, (0, 0)
        self._since = -math.inf
        self._hopping: Hashable = None
        self._answers = cycle((Expression.CHEER, Expression.SURPRISED, Expression.HAPPY))

    def react(self, expression: Expression, hopping: Hashable = None, gaze: Point = (0, 0)) -> None:
        self._expression, self._hopping, self._gaze = expression, hopping, gaze
        self._since = self._app.clock()

    def update(self) -> bool:
        """Returns whether something hops."""
        since = self._app.clock() - self._since
        if since > _REACTS_FOR and self._expression is not Expression.CALM:
            self._expression, self._gaze = Expression.CALM, (0, 0)
            self._app.refresh()
        return bool(self.offsets())

    def offsets(self) -> dict[Hashable, Point]:
        along = (self._app.clock() - self._since) / _HOPS_FOR
        if along >= 1 or not self._hopping or self._app.store.settings.less_motion:
            return {}
        height = abs(math.sin(along * math.tau)) * (1 - along * 0.8) * self._app.metrics.px(26)
        return {self._hopping: (0, -round(height))}

    def place(self, page: Page, room: Rect, earnings: Earnings) -> None:
        child, gap = self._app.learner, page.metrics.gap
        if room.width > room.height * 3 // 2:
            stage = take(room, "left", room.height, 3 * gap)
            room = room.inflate(0, min(0, self._words_height(page, child) - room.height))
        else:
            words = self._words_height(page, child)
            size = min(room.width, room.height - words - gap)
            room = room.inflate(0, size + gap + words - room.height)
            stage = square(size, center=take(room, "top", size, gap).center)
        self._stage(page, stage, child)
        if child.name:
            _name(page, take(room, "top", _banner_height(page), gap // 2), child.name)
        _stars(page, room, earnings, self._app.voice.say)

    def _words_height(self, page: Page, child: Player) -> int:
        name = _banner_height(page) + page.metrics.gap // 2 if child.name else 0
        return name + page.metrics.px(62) + page.metrics.line + page.metrics.gap

    def _stage(self, page: Page, stage: Rect, child: Player) -> None:
        size = stage.width
        page.picture(stage, ornaments.rays(size, (255, 226, 146), (255, 240, 190)))
        for across, down, share in _TWINKLES:
            spot = square(
                round(size * share),
                center=(stage.left + round(size * across), stage.top + round(size * down)),
            )
            page.picture(spot, drawn("album-twinkle", spot.width, ink=hexed(theme.SUN)))
        animal = square(size * 84 // 100, center=stage.center)
        page.animated(animal, partial(self._portrait, child, animal.width), owner=ANIMAL)
        page.control(ANIMAL, animal, child.name or _("You"), partial(self._greet, child))
        fan = square(size * 40 // 100, bottomright=(stage.right + size // 20, stage.bottom + size // 20))
        page.picture(fan, card_fan(fan.width, page.metrics.card_style.back), owner=CARDS)

    def _portrait(self, child: Player, size: int, now: float) -> Image:
        blink = now > 0 and characters.is_blinking(child.picture, now)
        return characters.portrait(child.picture, size, self._expression, blink, self._gaze, child.hat)

    def _greet(self, child: Player) -> None:
        self.react(next(self._answers), ANIMAL)
        self._app.play_sound(f"voice-{child.picture}")


def _banner_height(page: Page) -> int:
    return max(page.metrics.px(66), page.metrics.line * 5 // 4 + 2)


def _name(page: Page, row: Rect, name: str) -> None:
    metrics, name = page.metrics, name.replace(" ", "\xa0")
    width = min(row.width, max(metrics.px(260), page.measure(name, metrics.speech, True).width * 3 // 2))
    row = row.inflate(width - row.width, 0)
    page.picture(row, ornaments.banner(width, theme.FELT)._replace(size=row.size))
    face = Rect(0, 0, width * 3 // 4, row.height * 4 // 5).move_to(midtop=row.midtop)
    page.text(face, name, theme.WHITE, metrics.speech, bold=True, trim=True)


def _stars(page: Page, room: Rect, earnings: Earnings, say: Callable[[str], None]) -> None:
    """The sum, and under it what each source of stars has given, if there is more than one."""
    metrics, gap = page.metrics, page.metrics.gap
    row, total = take(room, "top", metrics.px(62), gap // 2), str(earnings.stars)
    size = row.height * 3 // 4
    row = row.inflate(row.height + 2 * gap + page.measure(total, size, True).width - row.width, 0)
    page.picture(take(row, "left", row.height, gap), figures.star(row.height - gap // 2, True), solid=True)
    page.text(row, total, size=size, bold=True, anchor="midleft")
    sources = (
        ("book", earnings.lesson_stars, _("Stars from lessons: {stars}")),
        ("trophy", earnings.rounds_won, _("Stars for rounds that you have won: {stars}")),
        ("target", earnings.drills, _("Stars for practising what is tricky: {stars}")),
        ("gem", earnings.puzzle_stars, _("Stars for solving puzzles: {stars}")),
    )
    row = take(room, "top", metrics.line + gap // 2)
    # A trophy with a 0 would deny the rounds that were won in lessons.
    given = [(icon, stars, sentence) for icon, stars, sentence in sources if stars]
    if len(given) < 2:
        return
    for (icon, stars, sentence), cell in zip(
        given, columns(row, len(given), gap // 2, 5 * metrics.text), strict=True
    ):
        said = sentence.format(stars=stars)
        page.control(("stars", icon), cell, said, partial(say, said))
        page.panel(cell, theme.SAND, cell.height)
        words = (
            f"{stars}★" if page.measure(f"{stars}★").width + 2 * metrics.text <= cell.width else str(stars)
        )
        cell = cell.inflate(min(0, page.measure(words).width + metrics.text + gap - cell.width), 0)
        page.picture(
            take(cell, "left", metrics.text), icons.icon(icon, metrics.text, theme.MUTED), solid=True
        )
        page.text(cell, words, anchor="midright", trim=True)
