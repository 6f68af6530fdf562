"""What takes the middle of the table when there is something to count: a sum, a score sheet, stars."""

from functools import partial

from pygame import Rect

from tutor.cards.card import Card
from tutor.play.bench.spots import Spot, Zone
from tutor.play.scene import Number, Sheet
from tutor.rules.outcome import Sum, Term
from tutor.ui import theme
from tutor.ui.art import figures
from tutor.ui.metrics import line_height
from tutor.ui.page import columns, square, take
from tutor.ui.table.flow import Fitted, Row, fit, height_of
from tutor.ui.table.frame import SHADE
from tutor.ui.table.spread import REVEAL_PACE, Spread
from tutor.words.names import part_name

_SMALLEST_CARD = 28


def working(sum_: Sum) -> str:
    """`10 + 7 − 3`"""
    return " ".join(
        f"{'−' if term.value < 0 else '+'} {abs(term.value)}" for term in sum_.terms
    ).removeprefix("+ ")


def counted(spread: Spread, sum_: Sum, area: Rect) -> None:
    """Each card with its value under it, one after another, and then the total."""
    page, metrics = spread.page, spread.page.metrics
    asking = isinstance(spread.scene.question, Number)
    total = "?" if asking else str(sum_.total).replace("-", "−")
    for size in (metrics.title, metrics.text):
        sign, line = page.measure("+", size, True).width + metrics.gap, line_height(size)
        widths = [max(page.measure(text, size, True).width, label) for text, label in _captions(spread, sum_)]
        widths.append(page.measure(total, size, True).width + 2 * metrics.gap)
        fitted = fit(
            [Row(1, least_width=width) for width in widths],
            area.inflate(0, -line),
            metrics.px(110),
            max(sign, line),
            True,
        )
        if fitted.width >= (metrics.px(70) if size > metrics.text else _SMALLEST_CARD):
            _terms(spread, sum_, total, fitted, size, max(sign, line))
            return
    page.text(area, f"{working(sum_)} = {total}", theme.WHITE, bold=True)


def _captions(spread: Spread, sum_: Sum) -> list[tuple[str, int]]:
    def label_width(term: Term) -> int:
        words = [] if isinstance(term.of, Card) else part_name(term.of).split()
        return max((spread.page.measure(word).width + spread.page.metrics.gap for word in words), default=0)

    return [(str(abs(term.value)), label_width(term)) for term in sum_.terms]


def _terms(spread: Spread, sum_: Sum, total: str, fitted: Fitted, size: int, gap: int) -> None:
    page, line = spread.page, line_height(size)
    asking = total == "?"
    for index, box in enumerate(box.move(0, -line // 2) for box in fitted.boxes):
        owner = None if asking else spread.reveal()
        under = Rect(box.left, box.bottom, box.width, line)
        term = sum_.terms[index] if index < len(sum_.terms) else None
        if term is None:
            page.panel(under, theme.SUN, owner=owner)
            page.text(under, total, size=size, bold=True, owner=owner)
        else:
            page.text(under, str(abs(term.value)), theme.WHITE, size, True, owner=owner)
            if isinstance(term.of, Card):
                rect = Rect(0, 0, fitted.width, height_of(fitted.width)).move_to(center=box.center)
                spread.put(
                    term.of, Spot(Zone.SHOWN, 0, index), rect, delay=0 if asking else index * REVEAL_PACE
                )
            else:
                name = part_name(term.of)
                height = page.measure(name, width=box.width).height
                if height <= box.height:
                    plate = Rect(0, 0, box.width, height + page.metrics.px(4)).move_to(
                        midbottom=box.midbottom
                    )
                    page.panel(plate, theme.SAND, owner=owner)
                    page.text(plate, name, owner=owner)
        if index + 1 < len(fitted.boxes):
            following = sum_.terms[index + 1] if index + 1 < len(sum_.terms) else None
            sign = "=" if following is None else "−" if following.value < 0 else "+"
            later = None if owner is None else (owner[0], owner[1] + 1)
            place = Rect(under.right, under.top, gap, line).clamp(page.metrics.window)
            page.text(
                place, sign, theme.SUN if not page.metrics.projector else theme.WHITE, size, True, owner=later
            )


def sheet(spread: Spread, scores: Sheet, area: Rect) -> None:
    """When there are more rounds than lines, the first ones are left out. The total has them all."""
    page, metrics, players = spread.page, spread.page.metrics, spread.scene.players
    face = metrics.px(56) if area.height > (len(scores.rows) + 1) * metrics.line + metrics.px(90) else 0
    room = area.height - face - 2 * metrics.gap
    rows = scores.rows[-max(1, room // metrics.line - 1) :]
    step = min(metrics.px(46) if not metrics.projector else metrics.line, room // (len(rows) + 1))
    step = max(step, metrics.line)
    labels = max(page.measure(label, bold=True).width for label, _ in rows) + metrics.gap
    width = min(area.width, labels + len(players) * 7 * metrics.text + 2 * metrics.gap)
    paper = Rect(0, 0, width, face + step * (len(rows) + 1) + 2 * metrics.gap).move_to(center=area.center)
    page.panel(paper, shadow=True)
    inside = paper.inflate(-2 * metrics.gap, -2 * metrics.gap)
    left = take(inside, "left", labels)
    top = inside.top + face + step
    for index, (label, _) in enumerate(rows):
        band = Rect(left.left, top + index * step, paper.width - 2 * metrics.gap, step)
        if index == len(rows) - 1 or index % 2 == 0:
            page.panel(band, theme.SAND if index == len(rows) - 1 else (*theme.SAND, 110), metrics.px(8))
        page.text(band.move(metrics.px(6), 0), label, bold=index == len(rows) - 1, anchor="midleft")
    for seat, column in enumerate(columns(inside, len(players), 0)):
        if face:
            spot = square(face, center=take(column, "top", face).center)
            page.picture(spot, partial(figures.face, players[seat].picture, face), solid=True)
        page.text(take(column, "top", step), spread.names[seat], bold=True, trim=True)
        for index, (_, points) in enumerate(rows):
            cell, last = take(column, "top", step), index == len(rows) - 1
            if last and seat in scores.leaders:
                page.panel(cell.inflate(-metrics.gap, 0), theme.SUN)
            page.text(
                cell, str(points[seat]).replace("-", "−"), size=metrics.speech if last else None, bold=last
            )


def stars(spread: Spread, earned: int, area: Rect) -> None:
    page, metrics = spread.page, spread.page.metrics
    size = min(area.height * 3 // 5, area.width // 4, metrics.px(220))
    plate = Rect(0, 0, size * 3 + metrics.px(110), size * 5 // 4 + metrics.px(40)).move_to(center=area.center)
    page.panel(plate, SHADE, metrics.px(40))
    for index, column in enumerate(columns(plate, 3, metrics.gap, size)):
        spot = square(size, center=column.move(0, size // 10 * (-1 if index == 1 else 1)).center)
        page.picture(spot, partial(figures.star, size, False))
        if index < earned:
            page.picture(spot, partial(figures.star, size, True), owner=spread.reveal())


def big_guide(spread: Spread, area: Rect) -> None:
    """For a step that is only words."""
    size = min(area.height, spread.page.metrics.px(300))
    spread.page.picture(square(size, center=area.center), partial(figures.emblem, "basic", size), solid=True)
