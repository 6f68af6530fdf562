"""Buttons: an icon and a word on a raised face."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import Enum

from tutor.ui import theme
from tutor.ui.art import figures, icons
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Image
from tutor.ui.page import Action, Control, Page
from tutor.ui.theme import Colour


class Tone(Enum):
    """Face, edge and ink."""

    PLAIN = (theme.WHITE, (206, 184, 148), theme.INK)
    PRIMARY = (theme.SUN, (204, 140, 24), theme.INK)
    GO = (theme.LEAF, (62, 148, 78), theme.INK)
    CHOSEN = (theme.SKY, (70, 142, 192), theme.INK)
    DANGER = (theme.BERRY, (104, 18, 28), theme.WHITE)
    OFF = ((214, 200, 174), (190, 174, 146), (128, 114, 98))


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Button:
    """`icon` is an icon's name, a player's picture, or empty. With no `action` it is greyed out."""

    key: Hashable
    label: str
    icon: str
    action: Action | None
    tone: Tone = Tone.PLAIN
    size: int | None = None  # of the label, if larger than usual
    picture: Image | None = None  # in place of the icon, and of any width

    def width(self, page: Page, stacked: bool = False) -> int:
        """The least width with the label on one line."""
        gap = page.metrics.gap
        label = page.measure(self.label, self.size, bold=True).width
        if self.picture:
            return label + self.picture.size[0] + 3 * gap + gap // 2
        if stacked or not self.icon:
            return max(page.metrics.button, label + 2 * gap)
        return label + self._icon_size(page) + 3 * gap + gap // 2

    def place(self, page: Page, rect: Rect, stacked: bool = False) -> None:
        """`stacked` puts the icon over the word, which needs `stacked_height`."""
        tone = self.tone if self.action else Tone.OFF
        page.part(
            Button._draw,
            rect,
            Button(self.key, self.label, self.icon, None, tone, self.size, self.picture),
            stacked,
        )
        if self.action:
            page.controls.append(Control(self.key, rect.copy(), self.label, self.action, is_button=True))

    @staticmethod
    def _draw(page: Page, rect: Rect, button: "Button", stacked: bool) -> None:
        metrics = page.metrics
        face_colour, edge, ink = button.tone.value
        face = Rect(*rect.topleft, rect.width, rect.height - metrics.px(4))
        page.panel(rect, edge)
        page.panel(face.inflate(-2 * metrics.px(1), -2 * metrics.px(1)), face_colour, owner=button.key)
        inside = face.inflate(-metrics.gap, 0)
        if button.icon and stacked:
            size = _stacked_icon(page)
            inside.height = min(inside.height, size + metrics.line)
            inside.centery = face.centery + metrics.px(2)
            button._icon(page, square(size, center=take(inside, "top", size).center), ink)
        elif button.icon:
            size = button.picture.size[0] if button.picture else button._icon_size(page)
            room = inside.width - size - metrics.gap
            label = page.measure(button.label, button.size, True, room).width
            inside = inside.inflate(min(0, label - room), 0)
            button._icon(
                page, square(size, center=take(inside, "left", size, metrics.gap * 3 // 4).center), ink
            )
        page.text(inside, button.label, ink, button.size, bold=True, owner=button.key)

    def place_icon(self, page: Page, rect: Rect) -> None:
        """With no word on it. The label is still what the voice calls it."""
        replace(self, label="", icon="").place(page, rect)
        if self.action:
            page.controls[-1].label = self.label
        size = min(*rect.size, page.metrics.button) * 3 // 5
        ink = (self.tone if self.action else Tone.OFF).value[2]
        spot = square(size, center=rect.move(0, -page.metrics.px(2)).center)
        page.picture(spot, icons.icon(self.icon, size, ink), owner=self.key)

    def _icon_size(self, page: Page) -> int:
        size = self.size or page.metrics.text
        return round(size * (1.0 if page.metrics.cramped else 1.25 if self.icon in icons.ICONS else 1.7))

    def _icon(self, page: Page, rect: Rect, ink: Colour) -> None:
        image = self.picture or _icon_image(self.icon, rect.width, ink)
        page.picture(Rect(0, 0, *image.size).move_to(center=rect.center), image, solid=True, owner=self.key)


def stacked_height(page: Page) -> int:
    return _stacked_icon(page) + page.metrics.line + page.metrics.px(11)


def flow_buttons(page: Page, buttons: list[Button], width: int, least: int = 0) -> list[Rect]:
    """Equal buttons in as few centred rows as fit `width`, from (0, 0). Long labels wrap."""
    metrics = page.metrics
    each = min(width, max(least, *(button.width(page) for button in buttons)))
    rows = -(-len(buttons) // ((width + metrics.gap) // (each + metrics.gap)))
    across = -(-len(buttons) // rows)
    room = [
        each - (button.width(page) - page.measure(button.label, button.size, True).width)
        for button in buttons
    ]
    tallest = max(page.measure(b.label, b.size, True, w).height for b, w in zip(buttons, room, strict=True))
    tallest = max([tallest, *(button.picture.size[1] for button in buttons if button.picture)])
    height = max(metrics.button, tallest + metrics.gap)
    rects = []
    for index in range(len(buttons)):
        row, column = divmod(index, across)
        in_row = min(across, len(buttons) - row * across)
        left = (width - in_row * (each + metrics.gap) + metrics.gap) // 2
        rects.append(Rect(left + column * (each + metrics.gap), row * (height + metrics.gap), each, height))
    return rects


def _stacked_icon(page: Page) -> int:
    return round(page.metrics.text * (0.8 if page.metrics.cramped else 1.3))


def _icon_image(name: str, size: int, ink: Colour) -> Image:
    return icons.icon(name, size, ink) if name in icons.ICONS else figures.face(name, size)
