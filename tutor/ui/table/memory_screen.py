"""The memory aids, on a page of their own so that the table stays clear."""

from collections import Counter

from tutor.cards.card import JOKER, RANKS, Card, Cards
from tutor.play.memory import Memory, SeatMemory, memory_of, sentences
from tutor.play.scene import Scene
from tutor.rules.view import view_of
from tutor.ui import theme
from tutor.ui.app import App, Screen
from tutor.ui.art import cards, figures, icons, shapes
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.images import Panel, Transformed
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.table import badges
from tutor.words.language import _

_FAINT = 0.3
_UNSEEN = (176, 208, 198)


class MemoryScreen(Screen):
    def __init__(self, app: App, scene: Scene) -> None:
        super().__init__(app)
        assert scene.state
        self._scene, self._game = scene, scene.state.game
        self.memory: Memory = memory_of(view_of(scene.state, scene.seat))

    def lay_out(self, page: Page) -> None:
        metrics, gap, memory = page.metrics, page.metrics.gap, self.memory
        room = menu_page(page, self.app, _("What have we seen?"))
        page.speech = " ".join(sentences(memory, self._scene.names))
        lines = len(memory.seats)
        line = min(max(metrics.line, (room.height * 11 // 20 - metrics.line) // lines), metrics.px(96))
        self._seats(page, take(room, "top", metrics.line + lines * line, gap // 2), line)
        self._pile(page, room)

    def _seats(self, page: Page, area: Rect, height: int) -> None:
        metrics, gap, names = page.metrics, page.metrics.gap, self._scene.names
        face = min(height - metrics.px(4), metrics.px(64))
        widest = max(page.measure(name, bold=True).width for name in names.names)
        who = take(area, "left", face + min(widest, 6 * metrics.text) + 2 * gap)
        counts_buys, buys_title = self.memory.seats[0].buys_left is not None, _("Buys")
        buys = take(
            area, "right", max(page.measure(buys_title, bold=True).width, 3 * metrics.text) * counts_buys
        )
        took = take(area, "left", area.width * 11 // 20, gap)
        take(who, "top", metrics.line)
        rest = _heading(page, take(took, "top", metrics.line), "draw", _("Has taken"))
        pale = _("(pale: played since)")
        if any(each.parted_with for each in self.memory.seats) and page.measure(pale).width <= rest.width:
            page.text(rest, pale, theme.MUTED, anchor="midleft")
        _heading(page, take(area, "top", metrics.line), "discard", _("Has thrown"))
        over_buys = take(buys, "top", metrics.line)
        if counts_buys:
            page.text(over_buys, buys_title, bold=True)
        for index, each in enumerate(self.memory.seats):
            label, *cells = (take(column, "top", height) for column in (who, took, area, buys))
            if index % 2 == 0:
                page.panel(label.unionall(cells), theme.SAND, metrics.px(8))
            spot = square(face, center=take(label, "left", face + gap).center)
            page.picture(spot, figures.face(self._scene.players[each.seat].picture, face), solid=True)
            page.text(label, names[each.seat], bold=True, anchor="midleft", trim=True)
            self._seat(page, each, *cells)

    def _seat(self, page: Page, each: SeatMemory, took: Rect, threw: Rect, buys: Rect) -> None:
        _chips(page, took, each.parted_with + each.holds, faint=len(each.parted_with), keep=len(each.holds))
        _chips(page, threw, each.threw)
        for cell, shown in ((took, each.parted_with + each.holds), (threw, each.threw)):
            if not shown:
                page.text(cell.move(page.metrics.gap, 0), "–", theme.MUTED, anchor="midleft")
        if each.buys_left:
            coins = badges.coins(each.buys_left, min(buys.height * 2 // 3, buys.width // 3))
            page.picture(buys, coins)
        elif each.buys_left == 0:
            page.text(buys, "–")

    def _pile(self, page: Page, area: Rect) -> None:
        """The whole deck in its order, with the cards that lie in the pile face up."""
        metrics, gap, pile = page.metrics, page.metrics.px(4), Counter(self.memory.pile)
        title = (
            _("In the pile, since it became a new stock")
            if self.memory.refilled
            else _("In the discard pile")
        )
        top = take(area, "top", metrics.line, gap)
        if pile[JOKER]:
            _chips(page, take(top, "right", top.width // 4), (JOKER,) * pile[JOKER])
        _heading(page, top, "cards", title)
        suits = self._game.meld_rules.suits
        area.height = min(area.height, len(suits) * metrics.px(110))
        page.panel(area, theme.FELT)
        inside = area.inflate(-3 * gap, -3 * gap)
        height = (inside.height + gap) // len(suits) - gap
        signs = take(inside, "left", min(height, metrics.px(36)), gap)
        for suit in suits:
            spot = square(signs.width, center=take(signs, "top", height, gap).center)
            page.picture(spot, shapes.disc(spot.width, theme.SAND))
            page.picture(spot, cards.suit_sign(suit, spot.width * 2 // 3, metrics.card_style))
            for rank, cell in zip(
                RANKS, columns(take(inside, "top", height, gap), len(RANKS), gap), strict=True
            ):
                _place_in_deck(page, cell, Card(rank, suit), pile[Card(rank, suit)])


def _heading(page: Page, box: Rect, icon: str, words: str) -> Rect:
    """Returns the room that is left after it."""
    size = page.metrics.text
    spot = square(size, center=take(box, "left", size, page.metrics.px(6)).center)
    page.picture(spot, icons.icon(icon, size, theme.FELT), solid=True)
    take(box, "left", page.text(box, words, bold=True, anchor="midleft").width, page.metrics.gap)
    return box


def _place_in_deck(page: Page, cell: Rect, card: Card, copies: int) -> None:
    """An empty place shows its rank. Twins lie behind each other."""
    metrics, style = page.metrics, page.metrics.card_style
    if not copies:
        page.panel(cell, theme.FELT_DARK, metrics.px(6))
        if cell.height >= metrics.line and cell.width >= page.measure("10").width:
            page.text(cell, cards.letter(card, style), _UNSEEN)
        return
    height = min(cell.height, cell.width * 100 // cards.chip_width(Card(10, card.suit), 100, style))
    step = max(3, cell.height // 10)
    cell = Rect(cell.left, cell.top + step * (copies - 1), cell.width, cell.height - step * (copies - 1))
    for behind in reversed(range(copies)):
        page.picture(
            cell.move(0, -step * behind), Panel(cell.size, theme.WHITE, metrics.px(6), 1, theme.MUTED)
        )
    page.picture(cell, cards.chip(card, min(height, cell.height), style, framed=False))


def _chips(page: Page, box: Rect, shown: Cards, faint: int = 0, keep: int = 0) -> None:
    """As many of the last as there is room for. They shrink until the last `keep` are among those."""
    metrics, gap = page.metrics, page.metrics.px(4)
    for height in range(min(box.height - gap, metrics.px(38)), 7, -1):
        width = cards.chip_width(Card(10, "H"), height, metrics.card_style) + gap
        across, down = max(1, box.width // width), max(1, box.height // (height + gap))
        if across * down > keep or across * down >= len(shown):
            break
    first = len(shown) - across * down + 1 if len(shown) > across * down else 0
    count = len(shown) - first + bool(first)
    top = box.centery - -(-count // across) * (height + gap) // 2 + gap // 2
    for at, index in enumerate(range(first - bool(first), len(shown))):
        row, column = divmod(at, across)
        place = Rect(box.left + column * width, top + row * (height + gap), width - gap, height)
        if index < first:
            for dot in columns(place, 3, gap, height // 5):
                page.picture(dot, shapes.disc(dot.width, theme.MUTED))
            continue
        chip = cards.chip(shown[index], height, metrics.card_style)
        page.picture(place, Transformed(chip.size, chip, opacity=_FAINT) if index < faint else chip)
