"""Where cards can be laid: the hands below, and above them the piles and the rows."""

from tutor.play.our_table.layout import Place, PlaceKind
from tutor.play.players import Player
from tutor.ui import theme
from tutor.ui.art import figures
from tutor.ui.fit_rows import Row, fit, fit_hand, height_of
from tutor.ui.geometry import Rect, square, take
from tutor.ui.our_table.card_places import CardPlaces, Laid
from tutor.words.language import _
from tutor.words.markup import chips
from tutor.words.names import discard_name, stock_name


def lay_out(board: CardPlaces, room: Rect, players: tuple[Player, ...], other: int) -> None:
    """The first seat's hand is always open, and so is the `other` one's unless that is 0."""
    metrics, crowded = board.page.metrics, board.crowded
    least = metrics.line + metrics.px(44)
    share = min(round(room.height * (0.3 if crowded else 0.45)), metrics.px(190))
    hands = take(room, "bottom", max(least, share), metrics.gap)
    _piles(board, room)
    _rows(board, room)
    _hands(board, hands, players, {0, other})


def _piles(board: CardPlaces, room: Rect) -> None:
    """Takes the left of `room`."""
    page, gap, layout = board.page, board.page.metrics.gap, board.table.layout
    names = {Place(PlaceKind.STOCK): stock_name(layout.game), Place(PlaceKind.DISCARD): discard_name()}
    names = {place: name for place, name in names.items() if layout.at(place) is not None}
    height = min((room.height - gap) // 2, page.metrics.px(130))
    width = max(12, int((height - 1.5 * gap) / 1.4))
    words = max(page.measure(name).width for name in names.values())
    alone = len(names) == 1
    size = (
        (max(words, width) + 2 * gap, height + page.metrics.line)
        if alone
        else (words + width + 3 * gap, height)
    )
    column = take(room, "left", size[0], gap)
    column = column.inflate(0, len(names) * (size[1] + gap) - gap - column.height)
    for place, name in names.items():
        tray, cards = take(column, "top", size[1], gap), layout.at(place) or ()
        handle = tray.copy()
        spot = take(handle, "bottom", height) if alone else take(handle, "right", width + 2 * gap)
        rect = Rect(0, 0, width, height_of(width)).move_to(center=spot.center)
        board.tray(place, tray, handle, name)
        label = (
            handle.move(0, gap // 2) if alone else Rect(handle.left + gap, handle.top, words, handle.height)
        )
        page.text(label, name, theme.WHITE)
        if not cards:
            board.slot(place, rect)
            continue
        for at in reversed(range(len(cards))):
            sunk = min(at, 2) * page.metrics.px(2)
            board.put(Laid(place, at), cards[at], rect.move(-sunk, sunk), buried=at > 2)
        board.control(Laid(place, 0), cards[0], rect)


def _rows(board: CardPlaces, area: Rect) -> None:
    page, metrics, layout = board.page, board.page.metrics, board.table.layout
    crowded, words = board.crowded, _("New row") if layout.rows else _("Lay a meld here")
    pad = metrics.px(3 if crowded else 7)
    plus = metrics.px(18 if crowded else 30)
    named = not layout.rows or (len(layout.rows) < 4 and not metrics.cramped)
    new = Row(0, least_width=page.measure(words).width + 2 * metrics.gap if named else 0)
    # The space after each row holds its plus sign.
    rows = [*(Row(len(row), least=len(row) + 1) for row in layout.rows), new]
    inside = area.inflate(-2 * pad, -2 * pad)
    fitted = fit(rows, inside, metrics.px(70 if board.tiles else 100), 3 * pad, board.tiles, 1.04)
    board.rows_area = area
    for index, (cards, box, rects) in enumerate(zip(layout.rows, fitted.boxes, fitted.cards, strict=False)):
        place, meld = Place(PlaceKind.ROW, index), layout.meld(cards)
        tray = box.inflate(2 * pad, 2 * pad)
        handle = Rect(rects[-1].right, tray.top, tray.right - rects[-1].right, tray.height)
        board.tray(place, tray, handle, _("Add to {cards}").format(cards=chips(cards)))
        board.slot(place, square(min(handle.width, plus * 3 // 2), center=handle.center), outlined=False)
        board.spread(place, cards, rects, meld.meaning if meld and meld.cards == cards else ())
    box = fitted.boxes[-1]
    tray = box.inflate(2 * pad, 2 * pad)
    board.tray(layout.new_row, tray, tray, words)
    if named and box.height >= metrics.line:
        if box.height >= metrics.line + plus:
            group = box.inflate(0, metrics.line + plus - box.height)
            board.slot(layout.new_row, square(plus, center=take(group, "top", plus).center), outlined=False)
            box = group
        page.text(box, words, theme.WHITE)
    else:
        board.slot(layout.new_row, box)


def _hands(board: CardPlaces, area: Rect, players: tuple[Player, ...], open_seats: set[int]) -> None:
    page, metrics, hands = board.page, board.page.metrics, board.table.layout.hands
    gap, names = metrics.gap, board.table.names().names
    face = min(area.height - metrics.line - gap, metrics.px(60))
    least = max(face, page.measure("000").width)
    named = [min(max(least, page.measure(name, bold=True).width), 5 * metrics.text) for name in names]
    if sum(named) > area.width // 3:
        named = [named[seat] if seat in open_seats else 0 for seat in range(len(names))]
    badges = [(width or least) + 2 * gap for width in named]
    shares = [max(5, len(hand)) * (seat in open_seats) for seat, hand in enumerate(hands)]
    spare = area.width - sum(badges) - gap * (len(hands) - 1)
    for seat, hand in enumerate(hands):
        place = Place(PlaceKind.HAND, seat)
        tray = take(area, "left", badges[seat] + spare * shares[seat] // sum(shares), gap)
        inside = tray.copy()
        badge = take(inside, "left", badges[seat])
        label = (
            _("{name}’s hand").format(name=names[seat]) if seat != board.table.names().you else _("Your hand")
        )
        board.tray(place, tray, badge, label)
        badge = badge.inflate(0, face + metrics.line - badge.height)
        spot = square(face, center=take(badge, "top", face).center)
        page.picture(spot, figures.face(players[seat].picture, face), solid=True)
        if seat not in open_seats and (hand or not named[seat]):
            page.text(badge, str(len(hand)), theme.WHITE)
        else:
            page.text(badge, names[seat], theme.WHITE, bold=True, trim=True)
        if seat not in open_seats:
            for at, card in enumerate(hand):
                board.put(Laid(place, at), card, Rect(*spot.center, 2, 2), buried=True)
            continue
        inside = inside.inflate(-gap, -2 * gap).move(-gap // 2, 0)
        rects = fit_hand(
            max(1, len(hand)), inside, metrics.px(70 if board.tiles else 100), gap // 2, board.tiles
        )
        if hand:
            board.spread(place, hand, rects)
        elif page.measure(label).width <= inside.width:
            page.text(inside, label, theme.WHITE)
        else:
            board.slot(place, rects[0])
