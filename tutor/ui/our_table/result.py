"""Who won, and by how much: each player's cards with what they count, and the points."""

from collections.abc import Callable
from functools import partial

from tutor.cards.card import Card, Cards, without
from tutor.play.our_table.session import OurTable
from tutor.play.our_table.showdown import Showdown
from tutor.play.remark import say
from tutor.rules.game import Did, State
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import cards as art
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone
from tutor.ui.events import KeyPress
from tutor.ui.fit_rows import Row, fit
from tutor.ui.geometry import Rect, square, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.page import Page
from tutor.words.language import _
from tutor.words.round_result import laid_off, signed
from tutor.words.sums import sum_intro, sum_text

UseResult = Callable[[State, int | None], None]


class ResultScreen(Screen):
    """With `use`, there is a button that hands the result on to a score pad."""

    def __init__(self, app: App, table: OurTable, showdown: Showdown, use: UseResult | None) -> None:
        super().__init__(app)
        self._table, self._use = table, use
        self._ender, self._end = showdown
        self._pager = Pager()

    def lay_out(self, page: Page) -> None:
        metrics, gap, end = page.metrics, page.metrics.gap, self._end
        assert end.outcome
        title = _("Who won?") if metrics.cramped or metrics.upright else _("Who won, and by how much?")
        room = menu_page(page, self.app, title)
        verdict, names = self._table.scene().speech, self._table.names()
        self._verdict(page, room, verdict)
        how = [sum_intro(each, names) for each in end.outcome.sums[-1:] if end.game.may_keep]
        page.speech = say(verdict, *map(self._caption, end.seats), *how)
        if self._use:
            use = Button("use", _("Use this"), "check", partial(self._use, end, self._ender), Tone.PRIMARY)
            bar = take(room, "bottom", metrics.button, gap)
            use.place(page, take(bar, "right", use.width(page) + 4 * gap, gap))
            page.default = use.key
        seats = [seat for seat in end.seats if end.hands[seat] or seat == self._ender]
        least = metrics.line + max(metrics.line, metrics.px(56)) + 2 * gap
        turner = (
            take(room, "bottom", metrics.button, gap) if len(seats) * least > room.height + gap else Rect()
        )
        each = max(1, (room.height + gap) // least)
        self._pager.place(page, turner, -(-len(seats) // each))
        height = min((room.height + gap) // min(each, len(seats)) - gap, metrics.px(300))
        for seat in seats[self._pager.index * each :][:each]:
            self._seat(page, take(room, "top", height, gap), seat)

    def key(self, press: KeyPress) -> bool:
        return self._pager.key(press)

    def _verdict(self, page: Page, room: Rect, words: str) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        size = 0 if metrics.cramped else metrics.px(96)
        height = page.measure(words, metrics.speech, width=room.width - size - gap).height
        top = take(room, "top", max(size, height), gap)
        if size:
            spot = square(size, center=take(top, "left", size, gap).center)
            page.picture(spot, figures.guide("happy", size), solid=True)
        page.text(top, words, size=metrics.speech, anchor="midleft")

    def _caption(self, seat: int) -> str:
        end, names = self._end, self._table.names()
        assert end.outcome
        counted = [each for each in end.outcome.sums if each.seat == seat and each.part is end.game.left_over]
        return say(laid_off(end, seat, names), *(sum_text(each, names) for each in counted))

    def _seat(self, page: Page, box: Rect, seat: int) -> None:
        metrics, gap, end = page.metrics, page.metrics.gap, self._end
        assert end.outcome
        page.panel(box, theme.FELT, border=theme.SUN if seat in end.outcome.winners else None)
        inside = box.inflate(-2 * gap, -gap * (3 if box.height > 6 * metrics.line else 1))
        badge = take(inside, "left", 9 * metrics.text // 2, gap)
        size = min(badge.width, badge.height - metrics.line)
        badge = badge.inflate(0, size + metrics.line - badge.height)
        picture = figures.face(self._table.players[seat].picture, size)
        page.picture(square(size, center=take(badge, "top", size).center), picture, solid=True)
        page.text(badge, self._table.names()[seat], theme.WHITE, bold=True, trim=True)
        if end.game.has_points:
            plate = take(inside, "right", page.measure("−000", metrics.title, True).width + gap, gap)
            plate = plate.inflate(0, min(0, metrics.button - plate.height))
            page.panel(plate, theme.SUN if seat in end.outcome.winners else theme.SAND)
            page.text(plate, signed(end.outcome.points[seat]), size=metrics.title, bold=True)
        caption = self._caption(seat)
        if page.measure(caption).width > inside.width:
            caption = caption.replace(". ", ".\n")
        if caption and (height := page.measure(caption, width=inside.width).height) <= inside.height * 0.55:
            page.text(take(inside, "bottom", height), caption, theme.WHITE)
        self._cards(page, inside, seat)

    def _cards(self, page: Page, area: Rect, seat: int) -> None:
        """Melds on green with the lay-offs lit, and then the cards that count, in the order of the sum."""
        metrics, end, game = page.metrics, self._end, self._end.game
        melds = [] if game.has_table else [meld.cards for meld in game.arrange(end.hands[seat]).melds]
        loose = without(end.hands[seat], sum(melds, ()))
        melds += [meld.cards for meld in end.table if seat == self._ender]
        counted = tuple(term.of for term in game.counted(seat, loose).terms if isinstance(term.of, Card))
        rows: list[Cards] = [*melds, *([counted] if counted else [])]
        if not rows:
            page.text(area, _("Nothing left!"), theme.WHITE, bold=True)
            return
        added = {card for event in end.log if event.did is Did.ADDED for card in event.cards}
        inside = area.inflate(-metrics.gap, -metrics.gap - metrics.px(4))
        fitted = fit(
            [Row(len(row)) for row in rows], inside, metrics.px(96), 2 * metrics.gap, game.tiles, 1.04
        )
        for box in fitted.boxes[: len(melds)]:
            page.panel(box.inflate(metrics.px(8), metrics.px(8)), theme.LEAF, metrics.px(8))
        for row, rects in zip(rows, fitted.cards, strict=True):
            for card, rect in zip(row, rects, strict=True):
                if card in added:
                    rect = rect.move(0, -metrics.px(6))
                    page.panel(rect.inflate(metrics.px(10), metrics.px(10)), theme.SUN, metrics.px(9))
                page.picture(rect, art.face(card, rect.width, metrics.card_style, game.tiles))
