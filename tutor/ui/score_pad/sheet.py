"""The paper of the score pad: the players along the top, a line for each round, and the totals."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tutor.cards.meld import MIN_SET, Kind
from tutor.lessons.signs import Sign
from tutor.play.score_pad.pad import Pad
from tutor.play.score_pad.speech import leading_seat
from tutor.ui import theme
from tutor.ui.art import cards, characters, icons, shapes, signs
from tutor.ui.art.characters import Expression
from tutor.ui.buttons import Button
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.images import stacked
from tutor.ui.page import Action, Page
from tutor.words.language import _
from tutor.words.round_result import signed

_RULE = (196, 214, 232)
_SET = (122, 78, 178)
_NOW = (255, 238, 186)


class Taps(NamedTuple):
    player: Callable[[int], object]
    line: Callable[[int], object]
    scroll_to: Callable[[int], object]


def lay_out(page: Page, room: Rect, pad: Pad, last_shown: int | None, taps: Taps) -> None:
    """`last_shown` is the lowest line in view. With None, that is the round that is being played."""
    metrics, gap, seats = page.metrics, page.metrics.gap, len(pad.players)
    margin = _margin_width(page, pad, room)
    paper = room.inflate(min(0, margin + seats * metrics.px(230) + metrics.px(120) - room.width), 0)
    page.panel(paper, radius=metrics.px(18), shadow=True)
    inside = paper.inflate(-2 * gap, -2 * gap)
    face = min(metrics.px(96), inside.height // 7, (inside.width - margin) // seats - gap)
    head = take(inside, "top", max(metrics.button, face + metrics.line + gap // 2))
    foot = take(inside, "bottom", max(metrics.line + gap, min(metrics.px(66), inside.height // 6)))
    if pad.totals != pad.standings:
        _bonus(page, take(inside, "bottom", metrics.line + gap // 2), margin, pad)
    count, least = _line_count(pad), max(metrics.line, metrics.px(44))
    fitting = max(1, inside.height // least)
    height = min(inside.height // min(fitting, count), max(least, metrics.px(96 if metrics.upright else 62)))
    last = min(max(len(pad.ends) if last_shown is None else last_shown, fitting - 1), count - 1)
    first = max(0, last - fitting + 1)
    page.panel(Rect(head.left + margin - gap // 2, head.top, 2, foot.top - head.top), theme.CORAL, 1)
    corner = take(head, "left", margin)
    for seat, cell in enumerate(columns(head, seats, 0)):
        _player(page, cell, face, pad, seat, partial(taps.player, seat))
    for index in range(first, first + inside.height // height):
        line = take(inside, "top", height)
        page.panel(Rect(line.left, line.top, line.width, metrics.px(2)), _RULE, 1)
        if index <= last:
            _line(page, line, margin, pad, index, partial(taps.line, index))
    _totals(page, foot, margin, pad)
    if count > fitting:
        earlier = partial(taps.scroll_to, last - fitting) if first else None
        later = partial(taps.scroll_to, last + fitting) if last < count - 1 else None
        _scrollers(page, corner, earlier, later)


def _line_count(pad: Pad) -> int:
    """The rounds that are written, the one that is being played, and any that are sure to come."""
    length = pad.setup.length
    agreed = 0 if length.target else length.rounds - pad.setup.first_round + 1
    return max(len(pad.entries) + (pad.coming is not None and not pad.is_full), agreed)


def _margin_width(page: Page, pad: Pad, room: Rect) -> int:
    metrics = page.metrics
    words = max(page.measure(each, bold=True).width for each in (_("In all"), _("Bonus")))
    contract = min(metrics.px(230), room.width // 5) if pad.game.has_contracts else 0
    return max(words + 2 * metrics.gap, 2 * metrics.button + 2 * metrics.gap, contract)


def _player(page: Page, cell: Rect, size: int, pad: Pad, seat: int, tap: Action) -> None:
    metrics, player, name = page.metrics, pad.players[seat], pad.names[seat]
    page.control(("player", seat), cell, name, tap)
    spot = square(size, midtop=cell.midtop)
    if seat in pad.winners:
        page.picture(spot, characters.portrait(player.picture, size, Expression.CHEER), solid=True)
        cup = signs.picture(Sign.WIN, size * 2 // 3, metrics.card_style)
        page.picture(square(size // 2, center=(spot.right, spot.bottom - size // 4)), cup)
    else:
        page.picture(spot, characters.portrait(player.picture, size), solid=True)
    if pad.coming and seat == leading_seat(pad.coming):
        mark = size * 11 // 20
        back = cards.back(mark * 11 // 20, pad.game.tiles, metrics.card_style.back)
        place = square(mark, center=(spot.left, spot.bottom - mark // 2))
        page.picture(place, stacked(shapes.disc(mark, theme.SUN), back))
        word = _("Begins") if pad.game.tiles else _("Dealer")
        beside = Rect(spot.right + metrics.px(4), spot.top, cell.right - spot.right - metrics.px(4), size)
        if page.measure(word).width <= beside.width and size >= metrics.line:
            page.text(beside, word, theme.MUTED, anchor="midleft")
    label = Rect(cell.left + 2, spot.bottom, cell.width - 4, metrics.line)
    page.text(label, name, bold=True, trim=True)


def _line(page: Page, line: Rect, margin: int, pad: Pad, index: int, tap: Action) -> None:
    metrics, number = page.metrics, pad.setup.first_round + index
    is_now = pad.coming is not None and index == len(pad.ends) and not pad.is_full
    name = _("Round {number}").format(number=number)
    if is_now:
        page.panel(line.inflate(0, -metrics.px(6)).move(0, metrics.px(1)), _NOW, metrics.px(8))
    if is_now or index < len(pad.entries):
        page.control(("round", index), line, name, tap)
    _round_label(page, take(line, "left", margin).inflate(-2 * metrics.gap, 0), pad, number, name)
    if index >= len(pad.ends):
        if is_now:
            size = min(line.height * 3 // 5, metrics.px(36))
            for cell in columns(line, len(pad.players), 0):
                page.picture(square(size, center=cell.center), icons.icon("pencil", size, (214, 176, 92)))
        elif index < len(pad.entries):
            page.text(line, _("The match was already over"), theme.MUTED)
        return
    outcome = pad.ends[index].outcome
    assert outcome
    for seat, cell in enumerate(columns(line, len(pad.players), 0)):
        won, points = seat in outcome.winners, outcome.points[seat]
        if won and not points:
            size = min(cell.height * 9 // 10, metrics.px(60))
            page.picture(square(size, center=cell.center), signs.picture(Sign.WIN, size, metrics.card_style))
        else:
            ink = theme.FELT if won else theme.BERRY if points < 0 else theme.INK
            page.text(
                cell,
                signed(points) if points else "–",
                ink,
                metrics.title if metrics.upright else metrics.speech,
                bold=won,
            )


def _round_label(page: Page, box: Rect, pad: Pad, number: int, name: str) -> None:
    """The round's number, and a picture of its contract."""
    metrics, game = page.metrics, pad.game
    if not (game.has_contracts and number <= (game.last_round or 0)):
        longest = _("Round {number}").format(number=pad.setup.first_round + _line_count(pad))
        page.text(box, name if page.measure(longest).width <= box.width else str(number), anchor="midleft")
        return
    page.text(take(box, "left", metrics.text), str(number), bold=True, anchor="midleft")
    width = box.width // 3
    for kind in game.contract(number):
        place = take(box, "left", width).inflate(-metrics.px(4), min(0, width * 2 // 3 - box.height))
        _meld_sign(page, place.inflate(0, min(0, box.height - metrics.gap - place.height)), kind, pad)


def _meld_sign(page: Page, box: Rect, kind: Kind, pad: Pad) -> None:
    """As many cards as it takes: level in a set, and rising in a run."""
    metrics, is_set = page.metrics, kind is Kind.SET
    count = MIN_SET if is_set else pad.game.meld_rules.min_run
    page.panel(box, _SET if is_set else theme.FELT, metrics.px(6))
    inside = box.inflate(-metrics.px(10), -metrics.px(10))
    for at, card in enumerate(columns(inside, count, metrics.px(3))):
        height = inside.height * 3 // 4 if is_set else inside.height * (at + 2) // (count + 1)
        place = card.aligned(card.width, height, "center" if is_set else "midbottom")
        page.panel(place, theme.WHITE, metrics.px(2))


def _bonus(page: Page, line: Rect, margin: int, pad: Pad) -> None:
    page.text(take(line, "left", margin).move(page.metrics.gap, 0), _("Bonus"), anchor="midleft")
    cells = columns(line, len(pad.players), 0)
    for total, standing, cell in zip(pad.totals, pad.standings, cells, strict=True):
        page.text(cell, f"+ {total - standing}" if total != standing else "–", size=page.metrics.speech)


def _totals(page: Page, line: Rect, margin: int, pad: Pad) -> None:
    metrics, target = page.metrics, pad.setup.length.target
    page.panel(line, theme.SAND)
    page.text(take(line, "left", margin).move(metrics.gap, 0), _("In all"), bold=True, anchor="midleft")
    for seat, cell in enumerate(columns(line, len(pad.players), 0)):
        plate = cell.inflate(min(-metrics.px(6), metrics.px(170) - cell.width), -metrics.px(6))
        if seat in pad.leaders:
            page.panel(plate, theme.SUN)
        if target and not pad.winners:
            track = take(plate, "bottom", metrics.px(6)).inflate(-2 * metrics.gap, 0).move(0, -metrics.px(2))
            page.panel(track, theme.WHITE)
            if (done := track.width * pad.standings[seat] // target) > 1:
                page.panel(take(track, "left", done), theme.FELT)
            cell = Rect(*cell.topleft, cell.width, max(metrics.line, track.top - cell.top + metrics.px(4)))
        page.text(cell, signed(pad.totals[seat]), size=metrics.title, bold=True)


def _scrollers(page: Page, corner: Rect, earlier: Action | None, later: Action | None) -> None:
    size = page.metrics.button
    ways = (("previous", _("Earlier rounds"), "up", earlier), ("next", _("Later rounds"), "down", later))
    for key, label, icon, action in ways:
        spot = square(size, center=take(corner, "left", size, page.metrics.gap // 2).center)
        Button(key, label, icon, action).place_icon(page, spot)
