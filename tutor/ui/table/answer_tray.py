"""Cards to look at, and the places that picked cards go to. The places show what is wanted in them."""

from itertools import pairwise

from tutor.cards.card import Card, Cards, without
from tutor.lessons.signs import Sign
from tutor.play.scene import Pick
from tutor.play.table.spots import Spot, Zone
from tutor.ui import theme
from tutor.ui.art import cards as art
from tutor.ui.art import signs
from tutor.ui.art.svg import painted, svg
from tutor.ui.fit_rows import Row, fit
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Transformed
from tutor.ui.metrics import line_height
from tutor.ui.table.card_layout import FAINT, CardLayout

_USUAL_COUNT = 3
_BESIDE = 4  # cards to look at, beside the answer rather than over it


def shown(layout: CardLayout, area: Rect) -> None:
    rows = layout.scene.rows
    if layout.scene.relation:
        _compared(layout, layout.scene.relation, area.copy())
        return
    for index, (row, rects) in enumerate(zip(rows, _fitted(layout, list(map(len, rows)), area), strict=True)):
        _show(layout, index, row, rects)


def _compared(layout: CardLayout, relation: tuple[int, str, int], area: Rect) -> None:
    """Two rows with the sign between them, and under each what it counts."""
    page, metrics, rows = layout.page, layout.page.metrics, layout.scene.rows
    asking, size, gap = layout.scene.question is not None, metrics.title * 3 // 2, metrics.gap
    line = line_height(size)
    take(area, "bottom", line)
    sign = square(line + 2 * gap, center=area.center)
    half = Rect(area.left + gap, area.top, (area.width - sign.width) // 2 - 3 * gap, area.height)
    # Whole cards, whose pips can be counted. Of one size, or the larger would seem to count more.
    width = fit([Row(max(map(len, rows)))], half, metrics.px(150), gap, tiles=True).width
    for index, (row, total) in enumerate(zip(rows, relation[::2], strict=True)):
        fitted = fit([Row(len(row))], half, width, gap, tiles=True)
        box = fitted.boxes[0]
        by = sign.right + 2 * gap - box.left if index else half.right - box.right
        _show(layout, index, row, [rect.move(by, 0) for rect in fitted.cards[0]])
        if not asking:
            page.text(Rect(box.left + by, box.bottom, box.width, line), str(total), theme.WHITE, size, True)
    page.panel(sign, theme.PAPER if asking else theme.SUN, sign.height)
    page.text(sign, "?" if asking else relation[1], size=size, bold=True)


def lay_out(layout: CardLayout, pick: Pick, area: Rect) -> None:
    scene, draft = layout.scene, layout.table_input.draft
    picked = draft.rows[draft.fixed]
    count = max(len(picked), pick.count or _USUAL_COUNT)
    if pick.joins and len(scene.rows) == 1 and count == 1:
        given = scene.rows[0]
        (rects,) = _fitted(layout, [len(given) + 1], area)
        places = [rects.pop(_place_in(given, scene.hand))]
        _show(layout, 0, given, rects)
    elif len(scene.rows) == 1 and len(scene.rows[0]) + count <= _BESIDE + 1:
        rects, places = _fitted(layout, [len(scene.rows[0]), count], area)
        _show(layout, 0, scene.rows[0], rects)
    else:
        if scene.rows:
            shown(layout, take(area, "top", area.height // 2, layout.page.metrics.gap))
        (places,) = _fitted(layout, [count], area, spaced=pick.sign is Sign.SET)
    _places(layout, pick, picked, places)


def _fitted(layout: CardLayout, counts: list[int], area: Rect, spaced: bool = False) -> list[list[Rect]]:
    metrics = layout.page.metrics
    return fit(
        [Row(count) for count in counts],
        area.inflate(-metrics.px(30), -metrics.px(20)),
        metrics.px(110 if layout.tiles else 160),
        metrics.px(70 if len(counts) < 3 else 44 if len(counts) < 4 else 20),
        layout.tiles,
        1.3 if spaced else 1.06,
    ).copied_cards()


def _show(layout: CardLayout, index: int, cards: Cards, rects: list[Rect]) -> None:
    for at, (card, rect) in enumerate(zip(cards, rects, strict=True)):
        layout.put(card, Spot(Zone.SHOWN, index, at), rect)


def _place_in(given: Cards, hand: Cards) -> int:
    """Where the missing card of a run belongs: in its gap, or else at the end that the hand can fill."""
    first, last = given[0], given[-1]
    if any(card.suit != first.suit for card in given):
        return len(given)
    if gap := next((at for at in range(1, len(given)) if given[at].rank - given[at - 1].rank > 1), 0):
        return gap
    only_below = Card(first.rank - 1, first.suit) in hand and Card(last.rank + 1, last.suit) not in hand
    return 0 if only_below else len(given)


def _places(layout: CardLayout, pick: Pick, picked: Cards, places: list[Rect]) -> None:
    page, tray = layout.page, Spot(Zone.ROW, layout.table_input.draft.fixed)
    # The cards of a run each have a step of their own, whichever comes first.
    in_order = sorted(without(layout.table_input.draft.places, pick.hopeless))
    is_run = pick.sign is Sign.RUN and all(high.rank == low.rank + 1 for low, high in pairwise(in_order))
    filled = list(range(len(picked)))
    if (pick.ordered or is_run) and len(in_order) == len(places) and not without(picked, in_order):
        filled = [in_order.index(card) + picked[:at].count(card) for at, card in enumerate(picked)]
    for at, card in enumerate(picked):
        layout.put(card, tray.card(at), places[filled[at]])
    empty = [at for at in range(len(places)) if at not in filled]
    for at in empty:
        rect = places[at]
        if pick.ordered:
            layout.targets.append((tray.card(at), rect))
        page.panel(rect, (255, 255, 255, 26), rect.width // 10)
        layout.outline(rect)
        _wanted(layout, pick.sign, rect, (at + 1) / len(places) if len(places) > 1 else None)
    if pick.sign is Sign.SET:
        for left, right in pairwise(places):
            size = min(right.left - left.right, left.width // 3)
            between = square(max(1, size), center=((left.right + right.left) // 2, left.centery))
            equals = (
                f'<path d="M2.5 3.5H7.5M2.5 6.5H7.5" {painted("stroke", theme.LEAF)} stroke-width="1.5"/>'
            )
            page.picture(between, svg(equals, between.size, (10, 10)))
    whole = places[0].unionall(places)
    layout.areas[tray] = whole
    layout.areas[tray.card(len(picked))] = places[empty[0] if empty else -1]
    layout.targets.append((tray, whole))
    layout.card_controls(tray, picked, [places[at] for at in filled])


def _wanted(layout: CardLayout, sign: Sign | None, place: Rect, height: float | None) -> None:
    """A suit, a step of the stairs that a run makes, or else a question mark."""
    page, style = layout.page, layout.page.metrics.card_style
    if sign in signs.SUITS:
        size = place.width * 3 // 5
        page.panel(square(size * 5 // 4, center=place.center), (*theme.WHITE, 215), size)
        suit = art.suit_sign(signs.SUITS[sign], size * 4 // 5, style)
        page.picture(place, Transformed(suit.size, suit, opacity=0.9))
    elif sign in (Sign.RUN, Sign.ORDER) and height:
        inside = place.inflate(-place.width // 4, -place.width // 4)
        page.panel(
            take(inside, "bottom", round(inside.height * height * 0.9)), (*theme.LEAF, 170), place.width // 14
        )
    else:
        size = place.width * 2 // 3
        mark = f'<g {painted("stroke", FAINT)} fill="none">{signs.question_mark()}</g>'
        page.picture(place, svg(mark, (size, size), (100, 100)))
