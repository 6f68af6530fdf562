"""Cards to look at, on a plan's pages."""

from tutor.cards.card import Cards
from tutor.ui.art import cards
from tutor.ui.fit_rows import Row, fit
from tutor.ui.geometry import Rect
from tutor.ui.page import Page


def place_cards(page: Page, room: Rect, rows: tuple[Cards, ...]) -> None:
    metrics, tiles = page.metrics, any(card.is_tile for row in rows for card in row)
    fitted = fit([Row(len(row)) for row in rows], room, metrics.px(170), 6 * metrics.gap, tiles)
    for row, places in zip(rows, fitted.cards, strict=True):
        for card, place in zip(row, places, strict=True):
            page.picture(place, cards.shadow(fitted.width))
            page.picture(place, cards.face(card, fitted.width, metrics.card_style, tiles))
