"""The other players, in a row at the top, clockwise from the left."""

from itertools import chain

from tutor.cards.card import Cards, without
from tutor.play.table.hand_order import by_suit, melds_in
from tutor.play.table.spots import Spot, Zone
from tutor.rules.game import State
from tutor.ui import theme
from tutor.ui.fit_rows import Row, fit, height_of
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.table import badges
from tutor.ui.table.bars import SHADE, pill
from tutor.ui.table.card_layout import CardLayout
from tutor.words.language import _

_COUNTED = 3  # the room, in text sizes, that a hand needs to show its number


def closed_height(layout: CardLayout) -> int:
    metrics = layout.page.metrics
    return metrics.line + max(metrics.line, metrics.px(44)) + metrics.px(6)


def others(layout: CardLayout, state: State, area: Rect, face_up: bool) -> None:
    gap = layout.page.metrics.gap
    seats = [state.after(layout.scene.seat, steps) for steps in state.seats[1:]]
    in_two = face_up and len(seats) > 3 and area.height > 2 * closed_height(layout)
    across = -(-len(seats) // 2) if in_two else len(seats)
    cells = []
    for start in range(0, len(seats), across):
        line = Rect(*area.topleft, area.width, (area.height - gap) // 2 if in_two else area.height)
        line.top += bool(start) * (line.height + gap)
        widest = (area.width + gap) // across - gap
        widest = widest if face_up else min(widest, 15 * layout.page.metrics.text)
        places = columns(line, len(seats[start : start + across]), gap)
        cells += [place.inflate(widest - place.width, 0) for place in places]
    for seat, cell in zip(seats, cells, strict=True):
        _other(layout, state, seat, cell, face_up)


def _other(layout: CardLayout, state: State, seat: int, cell: Rect, face_up: bool) -> None:
    page, metrics, scene = layout.page, layout.page.metrics, layout.scene
    spot = Spot(Zone.SEAT, seat)
    waiting = layout.dealing and scene.acting
    lit = badges.is_lit(layout, state, seat)
    page.panel(
        cell, SHADE, border=theme.SUN if lit else theme.SKY if waiting and layout.table_input.held else None
    )
    inside = cell.inflate(-metrics.gap, -metrics.px(6))
    wide = inside.width > 22 * metrics.text
    if wide or inside.width > (14 if face_up else 9) * metrics.text:
        size = min(inside.height - metrics.px(4), metrics.px(76))
        badges.face(layout, state, seat, square(size, center=take(inside, "left", size, metrics.gap).center))
        name = (
            take(inside, "left", 5 * metrics.text) if face_up and wide else take(inside, "top", metrics.line)
        )
    else:
        name = take(inside, "top", metrics.line)
        size = metrics.line - metrics.px(4)
        badges.face(layout, state, seat, square(size, center=take(name, "left", size, metrics.px(4)).center))
    if badges.deals(layout, state, seat):
        _dealers_mark(layout, layout.names[seat], name, inside)
    page.text(name, layout.names[seat], theme.WHITE, bold=True, anchor="midleft", trim=True)
    cards = badges.not_being_counted(layout, state.hands[seat], seat)
    (_open_hand if face_up else _fan)(layout, state, spot, cards, inside)
    layout.areas[spot] = cell
    if waiting:
        layout.targets.append((spot, cell.inflate(metrics.gap, 4 * metrics.gap)))
        layout.control(spot, cell, layout.names[seat])


def _dealers_mark(layout: CardLayout, who: str, name: Rect, hand: Rect) -> None:
    """Takes its room from `name` or `hand`. In play it gives way to the number of cards."""
    page, metrics, mark = layout.page, layout.page.metrics, _("Dealer")
    if name.height >= 2 * metrics.line:
        pill(page, take(name, "bottom", name.height // 2), mark, theme.SAND, "topleft")
        return
    room = page.measure(mark, bold=True).width + 2 * metrics.gap
    if room + page.measure(who, bold=True).width < name.width:
        beside = name
    elif hand.width - room > _COUNTED * metrics.text or layout.dealing or layout.scene.question:
        beside = hand
    else:
        return
    take(beside, "right", pill(page, beside, mark, theme.SAND, "bottomright").width, metrics.px(4))


def _fan(layout: CardLayout, state: State, spot: Spot, cards: Cards, area: Rect) -> None:
    page, count = layout.page, str(len(cards))
    counted = bool(cards) and area.width > _COUNTED * page.metrics.text
    label = take(area, "right", page.measure(count).width + page.metrics.px(8) if counted else 0)
    width = max(12, min(int((area.height - page.metrics.px(4)) / 1.4), area.width * 2 // 3))
    step = min(width * 0.62, (area.width - width) / max(1, len(cards) - 1))
    if counted:
        label.left = round(area.left + step * (len(cards) - 1) + width)
        page.text(label, count, theme.WHITE, anchor="midright")
    for at, card in enumerate(cards):
        rect = Rect(int(area.left + at * step), 0, width, height_of(width)).move_to(centery=area.centery)
        layout.put(card, spot.card(at), rect, up=False)


def _open_hand(layout: CardLayout, state: State, spot: Spot, cards: Cards, area: Rect) -> None:
    metrics = layout.page.metrics
    melds = [group.cards for group in melds_in(state.game, cards)]
    loose = sorted(without(cards, sum(melds, ())), key=by_suit)
    rows = [*melds, *(tuple(loose[start : start + 10]) for start in range(0, len(loose), 10))]
    fitted = fit(
        [Row(len(row)) for row in rows],
        area,
        metrics.px(76),
        max(metrics.px(7), area.width // 45),
        layout.tiles,
        0.6,
    )
    for at, (card, rect) in enumerate(zip(sum(rows, ()), chain(*fitted.cards), strict=True)):
        layout.put(card, spot.card(at), rect)
