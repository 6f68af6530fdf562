"""The players: the others in a row at the top, clockwise from the left, and the child's own hand below."""

from itertools import chain

from tutor.cards.card import Cards, without
from tutor.play.scene import Area, Choose
from tutor.play.table.hand_order import by_suit, groups_of, melds_in
from tutor.play.table.spots import HAND, Spot, Zone
from tutor.rules.state import State
from tutor.ui import theme
from tutor.ui.art import figures, icons, shapes
from tutor.ui.fit_rows import Row, fit, fit_hand, height_of
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.table.bars import SHADE, pill
from tutor.ui.table.card_layout import CardLayout
from tutor.words.language import _

_COUNTED = 3  # the room, in text sizes, that a hand needs to show its number
_GROUP_COLOURS = (theme.LEAF, theme.SKY, (255, 170, 200), (255, 190, 120), (205, 180, 255))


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
    lit = _is_lit(layout, state, seat)
    page.panel(
        cell, SHADE, border=theme.SUN if lit else theme.SKY if waiting and layout.table_input.held else None
    )
    inside = cell.inflate(-metrics.gap, -metrics.px(6))
    wide = inside.width > 22 * metrics.text
    if wide or inside.width > (14 if face_up else 9) * metrics.text:
        size = min(inside.height - metrics.px(4), metrics.px(76))
        _face(layout, state, seat, square(size, center=take(inside, "left", size, metrics.gap).center))
        name = (
            take(inside, "left", 5 * metrics.text) if face_up and wide else take(inside, "top", metrics.line)
        )
    else:
        name = take(inside, "top", metrics.line)
        size = metrics.line - metrics.px(4)
        _face(layout, state, seat, square(size, center=take(name, "left", size, metrics.px(4)).center))
    if _deals(layout, state, seat):
        _dealers_mark(layout, layout.names[seat], name, inside)
    page.text(name, layout.names[seat], theme.WHITE, bold=True, anchor="midleft", trim=True)
    cards = _not_being_counted(layout, state.hands[seat], seat)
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


def own(layout: CardLayout, area: Rect) -> None:
    page, metrics, scene, state = layout.page, layout.page.metrics, layout.scene, layout.scene.state
    whole = area.copy()
    if state:
        badge = take(area, "left", _own_badge_width(layout), metrics.gap)
        _own_badge(layout, state, badge)
    hand = layout.table_input.draft.hand
    if state and not layout.tiles and (len(hand) + 1) * area.height / 1.4 < area.width:
        take(area, "right", area.left - whole.left)
    waiting = layout.dealing and scene.acting
    lit = Area.HAND in scene.lit_areas or (scene.seat in scene.lit_seats and layout.dealing)
    if layout.tiles:
        page.panel(area, theme.WOOD, border=theme.SUN if lit else (132, 86, 48), shadow=True)
    elif lit or (waiting and not hand):
        layout.outline(area, lit)
    marks = [] if scene.curtain else _group_marks(layout, hand)
    inside = area.inflate(-2 * metrics.gap, -metrics.gap)
    take(inside, "top", inside.height // 16)
    take(inside, "bottom", metrics.px(8) if marks else 0)
    ends = frozenset(
        at for at in range(len(marks) - 1) if state and state.over and marks[at] != marks[at + 1]
    )
    rects = fit_hand(
        len(hand), inside, metrics.px(84 if layout.tiles else 132), metrics.gap, layout.tiles, ends
    )
    free = state is not None and not state.over and not scene.curtain and not layout.dealing and not scene.sum
    counted = list(without(hand, _not_being_counted(layout, hand, scene.seat)))
    layout.areas[HAND] = area
    layout.targets.append((HAND, whole.inflate(0, 4 * metrics.gap)))
    held = layout.table_input.held
    if waiting or (held and held[0].zone is not Zone.HAND):
        layout.control(HAND, whole, _("Your hand"))
    for at, (card, rect) in enumerate(zip(hand, rects, strict=True)):
        if card in counted:
            counted.remove(card)
            continue
        layout.put(card, HAND.card(at), rect, up=not scene.curtain)
        if marks and (mark := marks[at]):
            joined = at + 1 < len(rects) and rects[at + 1].top == rect.top
            reach = rects[at + 1].left - rect.left if joined else rect.width
            _underline(layout, rect, reach, mark, joined and marks[at + 1] == mark)
    if free or (layout.playing and not layout.dealing and not scene.sum):
        layout.card_controls(HAND, hand, rects)


def _own_badge_width(layout: CardLayout) -> int:
    page = layout.page
    return max(page.metrics.px(96), page.measure(_("Dealer"), bold=True).width + 2 * page.metrics.gap)


def _own_badge(layout: CardLayout, state: State, box: Rect) -> None:
    page, metrics, seat = layout.page, layout.page.metrics, layout.scene.seat
    deals = _deals(layout, state, seat)
    lines = min(1 + deals, max(1, (box.height - metrics.px(44)) // metrics.line))
    size = max(8, min(metrics.px(72), box.height - lines * metrics.line - metrics.gap))
    box = Rect(0, 0, box.width, size + lines * metrics.line + metrics.gap + metrics.px(4)).move_to(
        center=box.center
    )
    page.panel(box, SHADE, border=theme.SUN if _is_lit(layout, state, seat) else None)
    inside = box.inflate(-metrics.px(8), -metrics.gap)
    _face(layout, state, seat, square(size, center=take(inside, "top", size, metrics.px(2)).center))
    if deals:
        pill(page, take(inside, "bottom", metrics.line), _("Dealer"), theme.SAND)
    if inside.height >= metrics.line:
        page.text(inside, layout.names[seat], theme.WHITE, bold=True, trim=True)


def _face(layout: CardLayout, state: State, seat: int, rect: Rect) -> None:
    page = layout.page
    page.picture(rect, figures.face(layout.scene.players[seat].picture, rect.width), solid=True)
    won = state.outcome and seat in state.outcome.winners
    if won or (seat in state.down and not state.over):
        badge = square(rect.width * 9 // 20, bottomright=rect.move(2, 2).bottomright)
        page.picture(badge, shapes.disc(badge.width, theme.SUN if won else theme.LEAF))
        page.picture(badge, icons.icon("trophy" if won else "check", badge.width * 7 // 10, theme.INK))


def _deals(layout: CardLayout, state: State, seat: int) -> bool:
    """After the round the mark gives way to the cards, unless it may be asked about."""
    return seat == state.dealer and (not state.over or isinstance(layout.scene.question, Choose))


def _is_lit(layout: CardLayout, state: State, seat: int) -> bool:
    if layout.scene.lit_seats:
        return seat in layout.scene.lit_seats
    return seat in state.outcome.winners if state.outcome else seat == state.actor


def _not_being_counted(layout: CardLayout, hand: Cards, seat: int) -> Cards:
    counted = layout.scene.sum
    if counted is None or counted.seat != seat:
        return hand
    return without(hand, (term.of for term in counted.terms if isinstance(term.of, tuple)))


def _group_marks(layout: CardLayout, hand: Cards) -> list[tuple[int, bool] | None]:
    """For each card, the number of its group and whether that is a whole meld."""
    marks: list[tuple[int, bool] | None] = [None] * len(hand)
    for number, group in enumerate(groups_of(layout.scene)):
        for card in group.cards:
            at = next((at for at, there in enumerate(hand) if there == card and not marks[at]), None)
            if at is not None:
                marks[at] = (number, group.complete)
    return marks if any(marks) else []


def _underline(layout: CardLayout, card: Rect, reach: int, mark: tuple[int, bool], goes_on: bool) -> None:
    """A meld gets a bar, and a near-meld a row of dots, so that they differ by more than colour."""
    metrics = layout.page.metrics
    thick, colour = metrics.px(7), _GROUP_COLOURS[mark[0] % len(_GROUP_COLOURS)]
    length = reach + thick if goes_on else min(reach, card.width) - thick
    bar = Rect(card.left, card.bottom + metrics.px(3), max(thick, length), thick)
    if mark[1]:
        layout.page.panel(bar, colour)
        return
    dots = max(1, (bar.width - thick) // (2 * thick))
    for dot in range(dots):
        layout.page.panel(Rect(bar.left + dot * (bar.width - thick) // dots, bar.top, thick, thick), colour)
