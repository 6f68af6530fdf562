"""What takes the middle of the table when there is something to count: a sum, a score sheet, stars."""

from typing import NamedTuple

from tutor.cards.card import Card
from tutor.lessons.signs import Sign
from tutor.play.scene import Number, Sheet
from tutor.play.table.spots import Spot, Zone
from tutor.rules.outcome import Part, Sum
from tutor.ui import theme
from tutor.ui.art import figures, signs
from tutor.ui.fit_rows import Fitted, Row, fit, height_of
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.metrics import line_height
from tutor.ui.table.bars import SHADE
from tutor.ui.table.card_layout import REVEAL_PACE, CardLayout
from tutor.words.names import part_name

_SMALLEST_CARD = 28
_MOST_TROPHIES = 6  # more are too small to count


def working(sum_: Sum) -> str:
    """`10 + 7 − 3`"""
    return " ".join(
        f"{'−' if term.value < 0 else '+'} {abs(term.value)}" for term in sum_.terms
    ).removeprefix("+ ")


def counted(layout: CardLayout, sum_: Sum, area: Rect) -> None:
    """Each card with its value under it, one after another, and then the total."""
    page, metrics = layout.page, layout.page.metrics
    asking = isinstance(layout.scene.question, Number)
    total = "?" if asking else str(sum_.total).replace("-", "−")
    # One card is its own total, and "10 = 10" would only puzzle.
    cells = [_Cell("", total, sum_.terms[0].of)] if len(sum_.terms) == 1 else _cells(sum_, total)
    alone = layout.scene.state is None  # so it has the whole table
    for size in (metrics.title * 3 // 2, metrics.title, metrics.text)[not alone :]:
        line = line_height(size)
        rows = [Row(1, least_width=_width(layout, cell, size, cell is cells[-1])) for cell in cells]
        fitted = fit(rows, area.inflate(0, -line), metrics.px(150 if alone else 110), line, tiles=True)
        if size > metrics.title and (
            fitted.boxes[0].top != fitted.boxes[-1].top or fitted.width < metrics.px(110)
        ):
            continue
        if fitted.width >= (metrics.px(70) if size > metrics.text else _SMALLEST_CARD):
            _show(layout, cells, fitted, size, at_once=asking)
            return
    page.text(area, f"{working(sum_)} = {total}", theme.WHITE, bold=True)


class _Cell(NamedTuple):
    sign: str  # the one after it
    number: str
    of: Card | Part | None
    seat: int | None = None


def _cells(sum_: Sum, total: str) -> list[_Cell]:
    signs = [*("−" if term.value < 0 else "+" for term in sum_.terms[1:]), "="]
    terms = (
        _Cell(sign, str(abs(term.value)), term.of, term.seat)
        for term, sign in zip(sum_.terms, signs, strict=False)
    )
    return [*terms, _Cell("", total, None)]


def _width(layout: CardLayout, cell: _Cell, size: int, is_total: bool) -> int:
    page, pad = layout.page, 2 * layout.page.metrics.gap
    words = part_name(cell.of).split() if isinstance(cell.of, Part) and cell.seat is None else []
    return max(
        [
            page.measure(cell.number, size, True).width + pad * is_total,
            *(page.measure(word).width + pad for word in words),
        ]
    )


def _show(layout: CardLayout, cells: list[_Cell], fitted: Fitted, size: int, at_once: bool) -> None:
    page, line = layout.page, line_height(size)
    owners = [None if at_once else layout.reveal() for _ in cells]
    for index, (cell, owner) in enumerate(zip(cells, owners, strict=True)):
        box = fitted.boxes[index].move(0, -line // 2)
        under = Rect(box.left, box.bottom, box.width, line)
        if cell.sign:
            page.text(under, cell.number, theme.WHITE, size, True, owner=owner)
            after = Rect(under.right, under.top, line, line).clamp(page.metrics.window)
            page.text(after, cell.sign, theme.WHITE, size, True, owner=owners[index + 1])
        else:
            page.panel(under, theme.SUN, owner=owner)
            page.text(under, cell.number, size=size, bold=True, owner=owner)
        if isinstance(cell.of, Card):
            rect = Rect(0, 0, fitted.width, height_of(fitted.width)).move_to(
                center=box.move(0, -page.metrics.px(3)).center
            )
            layout.put(cell.of, Spot(Zone.SHOWN, 0, index), rect, delay=0 if at_once else index * REVEAL_PACE)
        elif cell.seat is not None:
            face = square(fitted.width, midbottom=box.move(0, -page.metrics.px(3)).midbottom)
            picture = layout.scene.players[cell.seat].picture
            page.picture(face, figures.face(picture, face.width), owner=owner)
        elif (
            cell.of
            and (height := page.measure(part_name(cell.of), width=box.width - page.metrics.gap).height)
            <= box.height
        ):
            plate = Rect(0, 0, box.width, height).move_to(midbottom=box.midbottom)
            page.panel(plate.inflate(0, page.metrics.px(4)), theme.SAND, owner=owner)
            page.text(plate.inflate(-page.metrics.gap, 0), part_name(cell.of), owner=owner)


def sheet(layout: CardLayout, scores: Sheet, area: Rect) -> None:
    """When there are more rounds than lines, the first ones are left out. The total has them all."""
    if scores.trophies:
        _trophies(layout, scores.rows[-1][1], area)
        return
    page, metrics, players = layout.page, layout.page.metrics, layout.scene.players
    face = metrics.px(56) if area.height > (len(scores.rows) + 1) * metrics.line + metrics.px(90) else 0
    if face and area.height > (len(scores.rows) + 1) * metrics.px(58) + metrics.px(120):
        face = min(metrics.px(96), area.width // (len(players) + 3))
    is_large = area.height > (len(scores.rows) + 1) * metrics.px(76) + metrics.px(170) and len(players) <= 3
    if is_large:
        face = min(metrics.px(140), area.width // (len(players) + 3))
    room = area.height - face - 2 * metrics.gap
    rows = scores.rows[-max(1, room // metrics.line - 1) :]
    step = min(metrics.px(76 if is_large else 58), room // (len(rows) + 1))
    step = max(step, metrics.line)
    size, total_size = (metrics.speech, metrics.title) if is_large else (metrics.text, metrics.speech)
    labels = max(page.measure(label, size, True).width for label, _ in rows) + 2 * metrics.gap
    width = min(area.width, labels + len(players) * 7 * size + 2 * metrics.gap)
    paper = Rect(0, 0, width, face + step * (len(rows) + 1) + 2 * metrics.gap).move_to(center=area.center)
    page.panel(paper, shadow=True)
    inside = paper.inflate(-2 * metrics.gap, -2 * metrics.gap)
    left = take(inside, "left", labels)
    top = inside.top + face + step
    for index, (label, _) in enumerate(rows):
        band = Rect(left.left, top + index * step, paper.width - 2 * metrics.gap, step)
        if index == len(rows) - 1 or index % 2 == 0:
            page.panel(band, theme.SAND if index == len(rows) - 1 else (*theme.SAND, 110), metrics.px(8))
        page.text(band.move(metrics.gap, 0), label, size=size, bold=index == len(rows) - 1, anchor="midleft")
    for seat, column in enumerate(columns(inside, len(players), 0)):
        if face:
            spot = square(face, center=take(column, "top", face).center)
            page.picture(spot, figures.face(players[seat].picture, face), solid=True)
        page.text(take(column, "top", step), layout.names[seat], size=size, bold=True, trim=True)
        for index, (_, points) in enumerate(rows):
            cell, last = take(column, "top", step), index == len(rows) - 1
            if last and seat in scores.leaders:
                page.panel(cell.inflate(-metrics.gap, 0), theme.SUN)
            page.text(cell, str(points[seat]).replace("-", "−"), size=total_size if last else size, bold=last)


def _trophies(layout: CardLayout, won: tuple[int, ...], area: Rect) -> None:
    """Each player, over a trophy for every round that they have won, or one trophy and their number."""
    page, metrics = layout.page, layout.page.metrics
    cells = columns(
        area.inflate(0, min(0, metrics.px(400) - area.height)), len(won), metrics.gap, metrics.px(260)
    )
    for seat, (count, cell) in enumerate(zip(won, cells, strict=True)):
        page.panel(cell, SHADE, metrics.px(28), theme.SUN if count and count == max(won) else None)
        inside = cell.inflate(-2 * metrics.gap, -3 * metrics.gap)
        size = min(inside.width, inside.height // 2)
        layout.face(seat, square(size, center=take(inside, "top", size).center))
        page.text(
            take(inside, "top", metrics.line + metrics.gap),
            layout.names[seat],
            theme.WHITE,
            bold=True,
            trim=True,
        )
        whole = inside.width
        if count > _MOST_TROPHIES:
            number = take(inside, "right", inside.width // 2)
            page.text(number, str(count), theme.WHITE, metrics.title, bold=True, anchor="midleft")
            count = 1
        size = min(inside.height, whole // max(2, count))
        for place in columns(inside, count, 0, size) if count else ():
            cup = signs.picture(Sign.WIN, size, metrics.card_style)
            page.picture(square(size, center=place.center), cup, owner=layout.reveal())


def stars(layout: CardLayout, earned: int, area: Rect) -> None:
    """Over the child's own animal, which cheers."""
    page, metrics = layout.page, layout.page.metrics
    size = min(area.height * 2 // 5, area.width // 4, metrics.px(220))
    area = area.inflate(0, min(0, size * 12 // 5 - area.height))
    for index, column in enumerate(columns(take(area, "top", size * 5 // 4), 3, metrics.gap, size)):
        spot = square(size, center=column.move(0, size // 8 * (-1 if index == 1 else 1)).center)
        page.picture(spot, figures.star(size, False))
        if index < earned:
            page.picture(spot, figures.star(size, True), owner=layout.reveal())
    if layout.scene.players:
        layout.face(layout.scene.seat, square(min(area.height, size), center=area.center))


def picture(layout: CardLayout, area: Rect) -> None:
    """For a step that is only words."""
    size = min(area.height, layout.page.metrics.px(300))
    course = layout.scene.course if layout.scene.course in figures.EMBLEMS else "basic"
    layout.page.picture(square(size, center=area.center), figures.emblem(course, size), solid=True)
