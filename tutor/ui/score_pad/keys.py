"""The two ways to give a count, side by side: cards to tap, and digits."""

from functools import partial

from tutor.play.score_pad.round_form import RoundForm
from tutor.ui import theme
from tutor.ui.art import cards
from tutor.ui.buttons import Button
from tutor.ui.fit_rows import height_of
from tutor.ui.geometry import Rect, columns, take
from tutor.ui.page import Page
from tutor.words.language import _, pgettext
from tutor.words.markup import chip

_DIGITS = ((1, 2, 3), (4, 5, 6), (7, 8, 9), (None, 0, None))


def lay_out(page: Page, room: Rect, form: RoundForm) -> None:
    metrics = page.metrics
    digits = take(room, "right", min(metrics.px(290), room.width * 3 // 10), 2 * metrics.gap)
    _cards(page, room, form)
    _digits(page, digits, form)


def _cards(page: Page, area: Rect, form: RoundForm) -> None:
    metrics, gap, keys = page.metrics, page.metrics.gap, form.keys()
    page.panel(area, theme.FELT)
    inside = area.inflate(-2 * gap, -2 * gap)
    note = _("The colour does not matter.") if form.game.tiles else _("Only the number or picture matters.")
    if page.measure(note).width <= inside.width:
        page.text(take(inside, "bottom", metrics.line, gap // 2), note, theme.WHITE)

    def width_with(across: int) -> int:
        tallest = (inside.height + gap) // -(-len(keys) // across) - gap
        return min((inside.width + gap) // across - gap, int(tallest / cards.CARD_ASPECT), metrics.px(110))

    across = max((7, 5, 4), key=width_with)
    width, lines = width_with(across), [keys[start : start + across] for start in range(0, len(keys), across)]
    inside = inside.inflate(0, len(lines) * (height_of(width) + gap) - gap - inside.height)
    for line in lines:
        places = columns(take(inside, "top", height_of(width), gap), across, gap, width)
        for card, rect in zip(line, places, strict=False):
            page.picture(rect, cards.face(card, width, metrics.card_style, form.game.tiles), owner=card)
            page.control(card, rect.inflate(gap, gap), chip(card), partial(form.add_card, card))


def _digits(page: Page, area: Rect, form: RoundForm) -> None:
    metrics, gap = page.metrics, page.metrics.px(6)
    height = min((area.height + gap) // len(_DIGITS) - gap, metrics.px(104))
    area = area.inflate(0, len(_DIGITS) * (height + gap) - gap - area.height)
    for line in _DIGITS:
        places = columns(take(area, "top", height, gap), len(line), gap)
        for digit, rect in zip(line, places, strict=True):
            if digit is not None:
                press = None if form.cards else partial(form.type_digit, digit)
                Button(("digit", digit), str(digit), "", press, size=metrics.speech).place(page, rect)
    erase = None if form.count is None else form.erase
    Button("erase", pgettext("a letter", "Erase"), "erase", erase).place_icon(page, places[-1])
