"""Before a drill: the game, and a topic or a mix of what the child finds hard."""

import random
from dataclasses import replace
from functools import partial

from tutor.cards.card import Card
from tutor.coach.drills.skills import Skill, skill_for, skills_of
from tutor.lessons.signs import Sign, Signs
from tutor.play.drill.session import DrillSession
from tutor.rules.games import GAMES
from tutor.ui.app import App, Screen
from tutor.ui.art import signs, svg
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.tile import tile
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.home import tabs
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.table.screen import TableScreen
from tutor.words.language import _, pgettext

MIX = "mix"
_TARGET = "archery-target"


def _topics(tiles: bool) -> dict[Skill, tuple[str, Signs]]:
    """A label and a picture for each."""
    red, black = ("R", "K") if tiles else ("H", "S")
    return {
        Skill.SPOT_SET: (pgettext("drill", "Sets"), (Sign.SET,)),
        Skill.SPOT_RUN: (pgettext("drill", "Runs"), (Sign.RUN,)),
        Skill.NEAR_MISS: (
            pgettext("drill", "Is it right?"),
            (Card(4, red), Card(5, black), Card(6, red), Sign.QUESTION),
        ),
        Skill.ADD: (pgettext("drill", "Adding"), (Sign.RUN, Sign.QUESTION)),
        Skill.CHOOSE_DRAW: (pgettext("drill", "Drawing"), (Sign.DRAW,)),
        Skill.CHOOSE_DISCARD: (pgettext("drill", "Discarding"), (Sign.DISCARD,)),
        Skill.COUNT_POINTS: (pgettext("drill", "Points"), (Card(7, red), Card(3, black), Sign.QUESTION)),
        Skill.DEAL: (pgettext("drill", "Dealing"), (Sign.DEAL,)),
        Skill.TURN: (pgettext("drill", "A turn"), (Sign.CLOCKWISE,)),
        Skill.DECLARE: (pgettext("drill", "Winning"), (Sign.WIN,)),
        Skill.DEADWOOD: (pgettext("drill", "Deadwood"), (Sign.ODD_ONE,)),
        Skill.CONTRACT: (pgettext("drill", "Contracts"), (Sign.SET, Sign.RUN)),
        Skill.BUY: (pgettext("drill", "Buying"), (Sign.TAKE, Sign.QUESTION)),
        Skill.OPENING: (pgettext("drill", "Opening"), (Card(10, "R"), Card(10, "B"), Card(10, "K"))),
        Skill.REARRANGE: (pgettext("drill", "Rearranging"), (Card(7, "R"), Sign.AGAIN, Card(7, "B"))),
    }


class DrillsScreen(Screen):
    """The topics that the child has lately made mistakes in are marked with a target."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game

    def lay_out(self, page: Page) -> None:
        metrics, gap, game = page.metrics, page.metrics.gap, GAMES[self._game]()
        room = menu_page(page, self.app, _("Practise"))
        row = take(room, "top", tabs.height(page), gap if metrics.cramped else 2 * gap)
        tabs.place(page, row, list(GAMES), self._game, self._choose)
        tricky = {skill_for(code, game) for code in self._mistakes()} - {None}
        label = _("What I find tricky") if tricky else _("A bit of everything")
        mix = Button(MIX, label, "play", partial(self._start, None), Tone.PRIMARY, metrics.speech)
        if tricky:
            mix = replace(mix, picture=svg.square(_TARGET, metrics.px(48)))
        bar = take(room, "bottom", max(metrics.button, metrics.px(68)), gap)
        mix.place(page, bar.inflate(min(0, mix.width(page) + 6 * gap - bar.width), 0))
        skills = skills_of(game)
        across = 3 if metrics.upright or len(skills) <= 9 else 4
        down = -(-len(skills) // across)
        width, height = (room.width + gap) // across - gap, (room.height + gap) // down - gap
        for first in range(0, len(skills), across):
            line = skills[first : first + across]
            cells = columns(take(room, "top", height, gap), len(line), gap, width)
            for skill, cell in zip(line, cells, strict=True):
                self._topic(page, cell, skill, skill in tricky)
        page.default = MIX
        page.speech = _("Pick what you want to practise, or press the big yellow button.")

    def _topic(self, page: Page, rect: Rect, skill: Skill, is_tricky: bool) -> None:
        metrics, key = page.metrics, ("topic", skill)
        label, shown = _topics(GAMES[self._game]().tiles)[skill]
        inside = tile(page, key, rect, label, partial(self._start, skill)).inflate(-metrics.gap, -metrics.gap)
        height = min(inside.height - metrics.line, metrics.px(96))
        if height >= metrics.text:
            inside = inside.inflate(0, min(0, height + metrics.line + metrics.gap - inside.height))
            picture = signs.within(shown, (inside.width - 3 * metrics.gap, height), metrics.card_style)
            spot = Rect(0, 0, *picture.size).move_to(center=take(inside, "top", height).center)
            page.picture(spot, picture, solid=True, owner=key)
        page.text(inside, label, bold=True, trim=True, owner=key)
        if is_tricky:
            size = min(metrics.px(48), rect.height // 2)
            corner = square(size, bottomright=rect.move(-metrics.px(6), -metrics.gap).bottomright)
            page.picture(corner, svg.square(_TARGET, size), owner=key)

    def _mistakes(self) -> dict[str, int]:
        return {} if self.app.projector else self.app.store.progress.tricky()

    def _choose(self, game: str) -> None:
        self._game = game

    def _start(self, topic: Skill | None) -> None:
        app, seed = self.app, random.getrandbits(32)
        session = DrillSession(self._game, self._mistakes(), seed, app.record(), app.learner, topic)
        app.open(TableScreen(app, session, then=app.go_home))
