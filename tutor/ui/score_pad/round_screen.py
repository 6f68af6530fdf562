"""Writing down a round: a tap on whoever ended it, and then what each player has left."""

import re
from collections.abc import Hashable
from functools import partial

from tutor.lessons.signs import Sign
from tutor.play.our_table.session import OurTable
from tutor.play.score_pad.round_form import RoundForm
from tutor.rules.game import State
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import cards, figures, icons, signs
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.tile import tile, tile_grid
from tutor.ui.events import Key, KeyPress
from tutor.ui.fit_rows import height_of
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.menu_page import menu_page
from tutor.ui.metrics import line_height
from tutor.ui.our_table.screen import OurTableScreen
from tutor.ui.page import Page
from tutor.ui.score_pad import keys
from tutor.ui.score_pad.open_pad import OpenPad
from tutor.ui.table.results import working
from tutor.words.language import _
from tutor.words.markup import chip
from tutor.words.round_result import gain, who_ended

_LONG_NAME = 10  # letters, which may push the end of a question out of the smallest screens


class RoundScreen(Screen):
    """A new round is saved as it is filled in. A correction changes nothing until it is written down."""

    def __init__(self, app: App, open_pad: OpenPad, index: int) -> None:
        super().__init__(app)
        self._open_pad = open_pad
        self.form = RoundForm(open_pad.pad, index)
        self._heard = self.form.entry
        self._table: OurTable | None = None

    def lay_out(self, page: Page) -> None:
        form = self.form
        room = menu_page(page, self.app, _("Round {number}").format(number=form.start.round))
        page.speech = form.speech()
        (self._who if form.seat is None else self._counts)(page, room)

    def update(self) -> bool:
        form = self.form
        if form.entry != self._heard:
            self._heard = form.entry
            self.app.play_sound("tap" if not form.cards else "tile" if form.game.tiles else "card")
        if form.is_new and form.has_ender:
            self._open_pad.keep_draft(form.entry)
        return False

    def key(self, press: KeyPress) -> bool:
        if self.form.seat is None:
            return False
        if press.key == Key.BACKSPACE:
            self.form.erase()
        elif press.key in tuple("0123456789"):
            self.form.type_digit(int(press.key))
        else:
            return False
        self.app.focus.visible = False
        return True

    def _who(self, page: Page, room: Rect) -> None:
        form, metrics, gap = self.form, page.metrics, page.metrics.gap
        pad = form.pad
        page.text(
            take(room, "top", line_height(metrics.title), gap), page.speech, size=metrics.title, bold=True
        )
        seats = [*range(len(pad.players)), None]
        room = room.inflate(0, min(0, metrics.px(700 if metrics.upright else 480) - room.height))
        for seat, rect in zip(seats, tile_grid(page, room, len(seats), 1.05), strict=True):
            key, label = ("ender", seat), _("Nobody") if seat is None else pad.names[seat]
            tone = Tone.CHOSEN if form.has_ender and seat == form.entry.ender else Tone.PLAIN
            inside = tile(page, key, rect, label, partial(self._choose, seat), tone).inflate(-gap, -2 * gap)
            words = take(inside, "bottom", line_height(metrics.speech))
            page.text(words, label, size=metrics.speech, bold=True, trim=seat is not None, owner=key)
            size = min(*inside.size, metrics.px(190))
            if seat is None:
                picture = icons.icon("cross", size // 2, theme.MUTED)
            else:
                picture = figures.face(pad.players[seat].picture, size)
            page.picture(square(size, center=inside.center), picture, solid=True, owner=key)

    def _counts(self, page: Page, room: Rect) -> None:
        form, metrics, gap = self.form, page.metrics, page.metrics.gap
        roomy = room.height > 22 * metrics.text
        self._bar(page, take(room, "bottom", max(metrics.button, metrics.px(66) * roomy), gap))
        tabs = 2 * metrics.line + gap + metrics.px(36) * roomy
        self._players(page, take(room, "top", tabs, gap // 2))
        # The words and the display share their room, so that the keys never move.
        spare = room.height - 4 * (metrics.button + metrics.px(6)) - gap
        wanted = line_height(metrics.speech) + metrics.px(110 if metrics.upright else 90)
        shared = take(room, "top", min(spare, max(wanted, 3 * metrics.line + 2 * gap)), gap)
        words, most = page.speech, shared.height - metrics.line - gap
        if page.measure(words, None, True, room.width).height > most:
            words = re.split(r"(?<=[.?]) ", words)[0]
        needed = max(line_height(metrics.speech), page.measure(words, None, True, room.width).height)
        asks = take(shared, "top", needed if needed <= most else metrics.line, gap // 2)
        is_long = len(form.pad.names[form.seat or 0]) > _LONG_NAME
        page.text(
            asks, words, theme.BERRY if form.is_refused else theme.INK, metrics.speech, True, trim=is_long
        )
        self._display(page, shared)
        keys.lay_out(page, room, form)

    def _players(self, page: Page, row: Rect) -> None:
        """Each with their count. The one who ended the round leads back to that question."""
        form, metrics, gap = self.form, page.metrics, page.metrics.gap
        pad, entry = form.pad, form.entry
        seats: list[int | None] = [*range(len(pad.players))]
        seats += [None] * (entry.ender is None or entry.ender in form.asked)
        for seat, rect in zip(seats, columns(row, len(seats), gap // 2, metrics.px(240)), strict=True):
            key: Hashable = ("seat", seat) if seat in form.asked else "who"
            label = who_ended(form.game) if seat is None else pad.names[seat]
            tone = Tone.CHOSEN if seat == form.seat else Tone.PLAIN
            inside = tile(page, key, rect, label, partial(form.aim, seat), tone).inflate(-gap, 0)
            if seat is None:
                ender = _("Nobody") if entry.ender is None else pad.names[entry.ender]
                if page.measure(label).width <= inside.width:
                    page.text(take(inside, "top", inside.height // 2), label, anchor="midbottom", owner=key)
                    inside.height = metrics.line
                page.text(inside, ender, bold=True, trim=True, owner=key)
                continue
            page.text(take(inside, "bottom", metrics.line), label, trim=True, owner=key)
            number = page.measure("000", metrics.speech, True).width
            size = max(8, min(inside.height - metrics.px(8), inside.width - number))
            inside = inside.inflate(min(0, size + number + gap - inside.width), 0)
            spot = square(size, center=take(inside, "left", size).center)
            page.picture(spot, figures.face(pad.players[seat].picture, size), solid=True, owner=key)
            if seat not in form.asked:
                cup = signs.picture(Sign.WIN, min(size, inside.width), metrics.card_style)
                page.picture(square(size, center=inside.center), cup, owner=key)
            else:
                total = "?" if entry.counts[seat] is None else str(entry.counted(form.game, seat).total)
                page.text(inside, total, size=metrics.speech, bold=True, owner=key)

    def _display(self, page: Page, box: Rect) -> None:
        """The number that is typed, or the cards that are tapped and their sum. A tap takes a card back."""
        form, metrics, gap = self.form, page.metrics, page.metrics.gap
        assert form.seat is not None
        page.panel(box, theme.WHITE, border=theme.CORAL if form.is_refused else theme.SKY)
        inside, counted = box.inflate(-3 * gap, 0), form.entry.counted(form.game, form.seat)
        if not form.cards:
            typed = "?" if form.count is None else str(form.count)
            page.text(inside, typed, size=metrics.title, bold=True)
            return
        width = int((box.height - gap - metrics.px(4)) / cards.CARD_ASPECT)
        values = " + ".join(str(form.game.value(card)) for card in form.cards)
        whole = f"{values} = {counted.total}" if len(form.cards) > 1 else working(counted)
        needed = len(form.cards) * (width + gap // 2) + page.measure(whole, metrics.speech, True).width + gap
        sum_ = whole if needed <= inside.width else f"= {counted.total}"
        place = take(inside, "right", page.measure(sum_, metrics.speech, True).width, gap)
        page.text(place, sum_, size=metrics.speech, bold=True)
        width = max(
            12, min(width, int((inside.width / len(form.cards) - 1) * (1 if form.game.tiles else 1.8)))
        )
        step = min(width + gap // 2, (inside.width - width) / max(1, len(form.cards) - 1))
        for at, card in enumerate(form.cards):
            rect = Rect(inside.left + int(at * step), 0, width, height_of(width)).move_to(centery=box.centery)
            page.picture(rect, cards.face(card, width, metrics.card_style, form.game.tiles))
            page.control(("tapped", at), rect, chip(card), partial(form.remove_card, at))

    def _bar(self, page: Page, row: Rect) -> None:
        form, gap, end = self.form, page.metrics.gap, self.form.end
        write = Button("write", _("Write it down"), "check", self._write, Tone.PRIMARY)
        go_on = Button("next", _("Next player"), "next", form.go_on if form.can_go_on else None, Tone.PRIMARY)
        button = write if end else go_on
        button.place(page, take(row, "right", max(write.width(page), go_on.width(page)) + gap, gap))
        page.default = button.key
        if end:
            result = gain(end, form.pad.names)
            if page.measure(result, bold=True, width=row.width).height <= row.height:
                page.text(row, result, theme.FELT, page.metrics.speech, bold=True, anchor="midleft")
        elif form.game.may_keep:
            lay_out = Button("lay-out", _("Let Ulla count"), "table", self._lay_out_the_cards)
            lay_out.place(page, take(row, "left", lay_out.width(page)))

    def _lay_out_the_cards(self) -> None:
        """Our table finds the melds and the lay-offs, and its answer comes back here."""
        form, depth = self.form, len(self.app.screens)
        self._table = self._table or OurTable.for_counting(form.game, form.pad.players)
        self._table.known_ender = form.entry.ender

        def use(end: State, ender: int | None) -> None:
            form.choose_ender(ender)
            form.take_from(end)
            while len(self.app.screens) > depth:
                self.app.close()

        self.app.open(OurTableScreen(self.app, table=self._table, use_result=use))

    def _choose(self, seat: int | None) -> None:
        self.form.choose_ender(seat)
        if not self.form.asked:
            self._write()

    def _write(self) -> None:
        self._open_pad.write(self._open_pad.pad.writing(self.form.index, self.form.entry))
        self.app.play_sound("right")
        self.app.close()
