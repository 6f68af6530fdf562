"""Who is playing? Each child finds their own picture."""

from functools import partial
from math import ceil

from tutor.progress.child import Child
from tutor.progress.names import distinct_name
from tutor.ui.app import App, Screen
from tutor.ui.art import characters
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.animals import AnimalScreen
from tutor.ui.children.editor import ChildEditor
from tutor.ui.children.tile import centred_rows, name_of, tile
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, square, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.metrics import line_height
from tutor.ui.page import Action, Page
from tutor.words.language import _


class ChildrenScreen(Screen):
    """`welcome` is called at home when a new player has picked an animal. `door` is the adults'."""

    def __init__(self, app: App, welcome: Action | None = None, door: Action | None = None) -> None:
        super().__init__(app)
        self._welcome, self._door = welcome, door
        self.pager = Pager()
        self._found: Child | None = None

    def lay_out(self, page: Page) -> None:
        metrics, children, playing = page.metrics, self.app.store.children(), self.app.store.child
        door = (
            [Button("adults", _("Adults"), "lock", self._door)] if self._door and not metrics.cramped else []
        )
        room = menu_page(page, self.app, _("Who is playing?"), door)
        footer = turning = take(room, "bottom", metrics.button, metrics.gap)
        across, down = _capacity(page, room, children)
        is_paged = len(children) > across * down
        if is_paged and metrics.cramped:
            turning = take(room, "bottom", metrics.button, metrics.gap)
            across, down = _capacity(page, room, children)
        self._buttons(page, footer, playing, centred=not is_paged or metrics.cramped)

        size = across * down
        # The screen opens at the child who is playing, and follows a new or renamed one.
        if playing != self._found and playing in children:
            self._found, self.pager.index = playing, children.index(playing) // size
        self.pager.place(page, turning, ceil(len(children) / size))
        if not is_paged:
            across, down = _largest_grid(page, room, len(children), across, down)
        shown = children[self.pager.index * size :][:size]
        for child, rect in zip(shown, _grid(page, room, across, down, len(shown)), strict=True):
            self._child(page, rect, child, children, child == playing)
        page.default = ("child", playing.id) if playing in shown else None

    def key(self, press: KeyPress) -> bool:
        return self.pager.key(press)

    def _buttons(self, page: Page, row: Rect, playing: Child, centred: bool) -> None:
        buttons = [
            Button("new", _("New player"), "plus", self._new),
            Button("edit", _("Name and picture"), "pencil", partial(self._edit, playing)),
        ]
        gap = page.metrics.gap
        if centred:
            row = row.inflate(sum(button.width(page) for button in buttons) + gap - row.width, 0)
        for button in buttons:
            button.place(page, take(row, "left", button.width(page), gap))

    def _child(self, page: Page, rect: Rect, child: Child, children: list[Child], is_playing: bool) -> None:
        metrics, key = page.metrics, ("child", child.id)
        tone = Tone.CHOSEN if is_playing else Tone.PLAIN
        # The picture tells the rest apart.
        twins = [each for each in children if each.name and each.picture == child.picture]
        label = distinct_name(child, twins)
        face = tile(page, key, rect, label, partial(self._choose, child), tone)
        inside = face.inflate(-metrics.gap, -metrics.gap)
        stars = sum(self.app.store.progress_of(child).stars().values())
        text = max(metrics.text, min(rect.size) // 8)
        page.text(take(inside, "bottom", line_height(text)), f"★ {stars}", size=text, owner=key)
        name = take(inside, "bottom", line_height(text))
        page.text(name, label, size=text, bold=True, trim=True, owner=key)
        size = min(inside.size) - metrics.gap
        spot = square(size, center=inside.center)
        hat = self.app.store.progress_of(child).outfit().hat
        page.picture(spot, characters.portrait(child.picture, size, hat=hat), solid=True, owner=key)

    def _choose(self, child: Child) -> None:
        self.app.store.choose_child(child)
        self.app.go_home()

    def _new(self) -> None:
        self.app.open(AnimalScreen(self.app, self._add, self._add_with_name))

    def _add(self, picture: str) -> None:
        self._choose(self.app.store.add_child("", picture))
        if self._welcome:
            self._welcome()

    def _add_with_name(self) -> None:
        self.app.close()
        self._edit(None)

    def _edit(self, child: Child | None) -> None:
        self.app.open(ChildEditor(self.app, child))


def _capacity(page: Page, room: Rect, children: list[Child]) -> tuple[int, int]:
    """How many fit across and down. Long names get wider tiles, up to a point."""
    metrics = page.metrics
    longest = max(page.measure(name_of(child), bold=True).width for child in children)
    width = max(metrics.px(170), min(longest, 8 * metrics.text) + 2 * metrics.gap)
    height = metrics.px(120) + 2 * metrics.line
    return (room.width + metrics.gap) // width, (room.height + metrics.gap) // height


def _largest_grid(page: Page, room: Rect, count: int, across: int, down: int) -> tuple[int, int]:
    """Of those up to `across` and `down`, the one with the largest pictures."""

    def picture_size(grid: tuple[int, int]) -> int:
        tile = _grid(page, room, *grid, 1)[0]
        return min(tile.width, tile.height - 2 * page.metrics.line)

    grids = ((ceil(count / rows), rows) for rows in range(ceil(count / across), down + 1))
    return max(grids, key=picture_size)


def _grid(page: Page, room: Rect, across: int, down: int, count: int) -> list[Rect]:
    metrics, gap = page.metrics, page.metrics.gap
    width = min(metrics.px(280), (room.width + gap) // across - gap)
    height = min(width + 2 * metrics.line, (room.height + gap) // down - gap)
    return centred_rows(room, count, (across, down), (width, height), gap)
