"""One tap on an animal, which is all that a new player is asked."""

from collections.abc import Callable
from functools import partial

from tutor.progress.child import PICTURES
from tutor.ui.app import App, Screen
from tutor.ui.art import characters
from tutor.ui.buttons import Button
from tutor.ui.children.tile import tile, tile_grid
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Image
from tutor.ui.menu_page import meadow
from tutor.ui.page import Action, Page
from tutor.words.animals import animal_names
from tutor.words.language import _


class AnimalScreen(Screen):
    """With `write_name` there are buttons for that and for going back. The first start has none."""

    def __init__(self, app: App, choose: Callable[[str], None], write_name: Action | None = None) -> None:
        super().__init__(app)
        self._choose, self._write_name = choose, write_name

    def lay_out(self, page: Page) -> None:
        metrics, gap, room = page.metrics, page.metrics.gap, meadow(page, tall=page.metrics.upright)
        page.speech = _("Choose your animal.")
        if self._write_name:
            row = take(room, "bottom", metrics.button, gap)
            back = Button("back", _("Back"), "back", self.back)
            name = Button("name", _("Write a name"), "pencil", self._write_name)
            back.place(page, take(row, "left", back.width(page)))
            name.place(page, take(row, "right", name.width(page)))
        top = take(room, "top", min(room.size) // 4, gap)
        words = page.measure(page.speech, metrics.title, bold=True).width + 4 * gap
        top = top.inflate(min(0, top.height + gap + words - top.width), 0)
        owl = take(top, "left", top.height, gap)
        page.animated(owl, partial(_guide, owl.width), solid=True)
        bubble = Rect(0, 0, top.width, 2 * metrics.title).move_to(center=top.center)
        page.panel(bubble, radius=bubble.height, shadow=True)
        page.text(bubble, page.speech, size=metrics.title, bold=True)
        names = animal_names()
        for picture, rect in zip(PICTURES, tile_grid(page, room, len(PICTURES), 1), strict=True):
            key = ("picture", picture)
            face = tile(page, key, rect, names[picture], partial(self._pick, picture))
            spot = square(min(face.size) * 5 // 6, center=face.center)
            page.animated(spot, partial(_animal, picture, spot.width), solid=True, owner=key)

    def _pick(self, picture: str) -> None:
        self._choose(picture)
        self.app.play_sound(f"voice-{picture}")


def _guide(size: int, now: float) -> Image:
    return characters.guide("ask", size, characters.is_blinking("owl", now), (0, 1))


def _animal(name: str, size: int, now: float) -> Image:
    return characters.portrait(name, size, blink=characters.is_blinking(name, now))
