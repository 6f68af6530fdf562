"""The other players, round the table: clockwise from the left, over the top, to the right."""

from itertools import chain
from typing import NamedTuple

from tutor.cards.card import Cards, without
from tutor.play.table.hand_order import by_suit, melds_in
from tutor.play.table.spots import Spot, Zone
from tutor.rules.game import State
from tutor.ui import theme
from tutor.ui.fit_rows import Row, fit, height_of
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.table import badges
from tutor.ui.table.card_layout import CardLayout

_COUNTED = 2.4  # the room, in text sizes, that a hand needs to show its number


class SeatPlace(NamedTuple):
    seat: int
    cell: Rect
    upright: bool  # at a side of the table


def closed_height(layout: CardLayout) -> int:
    metrics = layout.page.metrics
    return metrics.line + max(metrics.line, metrics.px(44)) + metrics.px(6)


def share_out(layout: CardLayout, state: State, room: Rect) -> list[SeatPlace]:
    """Takes the seats' places off the top and the sides of `room`."""
    metrics, gap, face_up = layout.page.metrics, layout.page.metrics.gap, _face_up(layout, state)
    seats = [state.after(layout.scene.seat, steps) for steps in state.seats[1:]]
    # Open hands need the width, and so do melds or a sum in the middle.
    if len(seats) == 1 or (face_up and (state.table or state.game.has_table or layout.scene.sum)):
        return _along_the_top(layout, seats, room, face_up)
    if face_up:
        width = room.width * 3 // 10
    else:
        width = max(4 * metrics.text, metrics.px(96 if state.game.has_table else 160))
        width = max(width, *(badges.name_width(layout, seat) for seat in (seats[0], seats[-1])))
    left, right = take(room, "left", width, gap), take(room, "right", width, gap)
    height = min(left.height, metrics.px(400 if face_up else 240), left.height if face_up else 2 * width)
    sides = [
        side.inflate(0, height - side.height).move_to(bottom=side.bottom - (side.height - height) // 4)
        for side in (left, right)
    ]
    top = _along_the_top(layout, seats[1:-1], room, face_up) if seats[1:-1] else []
    return [SeatPlace(seats[0], sides[0], True), *top, SeatPlace(seats[-1], sides[1], True)]


def _along_the_top(layout: CardLayout, seats: list[int], room: Rect, face_up: bool) -> list[SeatPlace]:
    hands = layout.scene.state.hands if layout.scene.state else ((),)
    metrics, gap, closed = layout.page.metrics, layout.page.metrics.gap, closed_height(layout)
    if face_up:
        height = max(closed, round(room.height * (0.55 if len(seats) > 3 and not layout.scene.sum else 0.38)))
    else:
        height = max(closed, min(room.height * 7 // 20, metrics.px(130))) if layout.scene.simple else closed
    area = take(room, "top", height, gap)
    lines = 2 if face_up and len(seats) > 3 and height > 2 * closed else 1
    across, cells = -(-len(seats) // lines), []
    widest = (area.width + gap) // across - gap
    if not face_up or len(seats) == 1:
        widest = min(
            widest,
            height * (5 + max(map(len, hands))) // 2 + 5 * metrics.text
            if face_up
            else 10 * metrics.text + height,
        )
    for start in range(0, len(seats), across):
        line = take(area, "top", (height + gap) // lines - gap, gap)
        cells += [
            each.inflate(widest - each.width, 0) for each in columns(line, len(seats[start:][:across]), gap)
        ]
    return [SeatPlace(seat, cell, False) for seat, cell in zip(seats, cells, strict=True)]


def lay_out(layout: CardLayout, state: State, places: list[SeatPlace]) -> None:
    metrics, face_up = layout.page.metrics, _face_up(layout, state)
    for seat, cell, upright in places:
        spot = Spot(Zone.SEAT, seat)
        badges.ground(layout, state, seat, cell)
        inside = cell.inflate(-metrics.gap, -metrics.px(10 if upright else 6))
        (_name_above if upright else _name_beside)(layout, state, seat, inside, face_up)
        cards = badges.not_being_counted(layout, state.hands[seat], seat)
        (_open_hand if face_up else _fan)(layout, state, spot, cards, inside)
        layout.areas[spot] = cell
        if layout.dealing and layout.scene.acting:
            layout.targets.append((spot, cell.inflate(metrics.gap, 4 * metrics.gap)))
            layout.control(spot, cell, layout.names[seat])


def _face_up(layout: CardLayout, state: State) -> bool:
    return state.hands_shown or (layout.scene.open_hands and not layout.dealing)


def _name_above(layout: CardLayout, state: State, seat: int, area: Rect, face_up: bool) -> None:
    """Takes the face and the name off the top of `area`."""
    metrics = layout.page.metrics
    left = area.height - metrics.line
    size = max(8, min(area.width, left * 2 // 5 if face_up else left - max(metrics.line, left * 3 // 10)))
    badges.face(layout, state, seat, square(size, center=take(area, "top", size).center))
    name = take(area, "top", metrics.line)
    layout.name_rects[seat] = name
    layout.page.text(name, layout.names[seat], theme.WHITE, bold=True, trim=True)


def _name_beside(layout: CardLayout, state: State, seat: int, area: Rect, face_up: bool) -> None:
    """Takes the face and the name off the left and the top of `area`."""
    metrics = layout.page.metrics
    wide = area.width > 22 * metrics.text
    if wide or area.width > (14 if face_up else 9) * metrics.text:
        size = min(area.height - metrics.px(4), metrics.px(120), area.width // 3)
        face = take(area, "left", size, metrics.gap)
        name = take(area, "left", 5 * metrics.text) if face_up and wide else take(area, "top", metrics.line)
    else:
        name, size = take(area, "top", metrics.line), metrics.line - metrics.px(4)
        face = take(name, "left", size, metrics.px(4))
    badges.face(layout, state, seat, square(size, center=face.center))
    layout.name_rects[seat] = take(name.copy(), "left", min(name.width, 12 * metrics.text))
    badges.dealers_label(layout, state, seat, name)
    layout.page.text(name, layout.names[seat], theme.WHITE, bold=True, anchor="midleft", trim=True)


def _fan(layout: CardLayout, state: State, spot: Spot, cards: Cards, area: Rect) -> None:
    page, count = layout.page, str(len(cards))
    to_come = badges.still_to_deal(layout, state, spot.row)
    counted = (
        bool(cards)
        and not to_come
        and area.width > _COUNTED * page.metrics.text
        and area.height >= page.metrics.line
    )
    label = take(area, "right", page.measure(count).width + page.metrics.px(8) if counted else 0)
    width = max(12, min(int((area.height - page.metrics.px(4)) / 1.4), area.width * 2 // 3))
    if to_come:
        width = max(12, min(width, area.width // (len(cards) + to_come) - 2))
    seen = min(len(cards) + to_come, 1 + (area.width - width) // page.metrics.px(6))
    step = min(width * (1.1 if to_come else 0.62), (area.width - width) / max(1, seen - 1))
    if counted:
        label.left = round(area.left + step * (seen - 1) + width)
        page.text(label, count, theme.WHITE, anchor="midright")
    for at in range(len(cards), min(seen, len(cards) + to_come)):
        layout.outline(
            Rect(int(area.left + at * step), 0, width, height_of(width)).move_to(centery=area.centery)
        )
    height = height_of(width)
    top = area.centery - height // 2
    for at, card in enumerate(cards):
        rect = Rect(int(area.left + min(at, seen - 1) * step), top, width, height)
        layout.put(card, spot.card(at), rect, up=False)


def _open_hand(layout: CardLayout, state: State, spot: Spot, cards: Cards, area: Rect) -> None:
    metrics = layout.page.metrics
    melds = [group.cards for group in melds_in(state.game, cards)]
    loose = sorted(without(cards, sum(melds, ())), key=by_suit)
    rows = [*melds, *(tuple(loose[start : start + 10]) for start in range(0, len(loose), 10))]
    gap = max(metrics.px(10), area.width // 45)
    fitted = fit(
        [Row(len(row)) for row in rows],
        area.inflate(-gap // 2, -gap // 2),
        metrics.px(110),
        gap,
        layout.tiles,
        1,
    )
    for box in fitted.boxes[: len(melds)]:
        layout.page.panel(box.inflate(metrics.px(6), metrics.px(6)), theme.LEAF, metrics.px(7))
    for at, (card, rect) in enumerate(zip(sum(rows, ()), chain(*fitted.cards), strict=True)):
        layout.put(card, spot.card(at), rect)
