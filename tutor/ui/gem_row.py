"""Rows of gems, which puzzles give."""

from collections.abc import Hashable

from tutor.ui.art import figures, svg
from tutor.ui.geometry import Rect, columns, square
from tutor.ui.page import Page


def place(page: Page, row: Rect, filled: int, count: int, owner: Hashable = None) -> None:
    for at, cell in enumerate(columns(row, count, 0, row.height)):
        size = min(cell.size)
        gem = svg.square("sign-gem" if at < filled else "gem-empty", size)
        page.picture(square(size, center=cell.center), gem, solid=True, owner=owner)


def towards_a_star(page: Page, row: Rect, filled: int, count: int) -> None:
    """The star at the end is lit when the row is full."""
    size = min(row.height, row.width // (count + 1))
    place(page, Rect(*row.topleft, row.width - size, row.height), filled, count)
    page.picture(square(size, midright=row.midright), figures.star(size, filled == count), solid=True)
