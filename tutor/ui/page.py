"""A screen laid out: which pictures, texts and controls are where. Fit is tested on this, without pixels."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVarTuple

from tutor.ui import theme
from tutor.ui.art import shapes
from tutor.ui.geometry import Box, Point, Rect
from tutor.ui.images import Frame, Image, Layer, Panel, centred
from tutor.ui.metrics import Metrics, line_height
from tutor.ui.text import Paragraph, Style, render, shortened, wrap
from tutor.ui.theme import Colour

Args = TypeVarTuple("Args")
Action = Callable[[], object]
Tint = Colour | tuple[int, int, int, int]
_style = lru_cache(maxsize=256)(Style)


@dataclass(slots=True)
class Picture:
    """Drawn centred on `rect`. Nothing may overlap a `solid` one."""

    rect: Rect
    image: Image
    solid: bool = False
    owner: Hashable = None  # the control that it moves with

    def layer(self) -> Layer:
        return centred(self.image, self.rect.center)


@dataclass(slots=True)
class Text:
    rect: Rect
    sentence: str
    paragraph: Paragraph
    colour: Colour
    centred: bool
    clipped: bool
    owner: Hashable = None

    def layer(self) -> Layer:
        return centred(render(self.paragraph, self.colour, self.centred), self.rect.center)


@dataclass(slots=True)
class Control:
    """Something to click, or to reach with the keyboard. `label` is what the voice calls it."""

    key: Hashable
    rect: Rect
    label: str
    action: Action
    draggable: bool = False
    is_button: bool = False


@dataclass(slots=True)
class TextField:
    """Where a device with a keyboard on its screen puts a field of its own. `edit` gets the whole text."""

    rect: Rect
    label: str
    text: str
    size: int
    edit: Callable[[str], None]
    placeholder: str = ""


@dataclass(slots=True)
class Page:
    metrics: Metrics
    items: list[Picture | Text] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)  # in Tab order; a later one lies on top
    default: Hashable = None  # the control that Enter presses before the focus has been moved
    clicker_order: list[Hashable] = field(default_factory=list)  # what its Back marks, if not every control
    text_field: TextField | None = None
    viewfinder: Rect | None = None  # the camera is on, and its picture is here
    speech: str = ""  # read aloud when it changes
    animations: dict[int, Callable[[float], Image]] = field(default_factory=dict)  # by index in `items`
    _layers: Frame | None = None

    def layers(self, offsets: Mapping[Hashable, Point] | None = None) -> Frame:
        """Once the page is complete. What belongs to an owner in `offsets` is moved by that much."""
        if self._layers is None:
            self._layers = [item.layer() for item in self.items]
        if not offsets:
            return self._layers
        return [
            (layer[0], (layer[1][0] + by[0], layer[1][1] + by[1]))
            if (by := offsets.get(item.owner))
            else layer
            for item, layer in zip(self.items, self._layers, strict=True)
        ]

    def style(self, size: int | None = None, bold: bool = False) -> Style:
        return _style(size or self.metrics.text, bold, self.metrics.card_style)

    def measure(
        self, sentence: str, size: int | None = None, bold: bool = False, width: int = 100_000
    ) -> Paragraph:
        metrics = self.metrics
        return wrap(sentence, _style(size or metrics.text, bold, metrics.card_style), width)

    def picture(self, rect: Rect, image: Image, solid: bool = False, owner: Hashable = None) -> None:
        self.items.append(Picture(rect.copy(), image, solid, owner))

    def animated(
        self, rect: Rect, image_at: Callable[[float], Image], solid: bool = False, owner: Hashable = None
    ) -> None:
        """A picture that changes with the time in seconds. Each change costs a frame, so have few."""
        self.animations[len(self.items)] = image_at
        self.picture(rect, image_at(0), solid, owner)

    def animate(self, now: float) -> bool:
        """Brings the animated pictures up to `now`, and returns whether any changed."""
        layers, changed = self.layers(), False
        for index, image_at in self.animations.items():
            if (image := image_at(now)) != layers[index][0]:
                layers[index], changed = centred(image, self.items[index].rect.center), True
        return changed

    def panel(
        self,
        rect: Rect,
        colour: Tint | None = theme.PAPER,
        radius: int | None = None,
        border: Colour | None = None,
        shadow: bool = False,
        owner: Hashable = None,
    ) -> None:
        radius = min(radius or self.metrics.radius, rect.height // 2, rect.width // 2)
        if shadow:
            self.picture(rect, shapes.panel_shadow(rect.size, radius))
        width = self.metrics.px(4) if border else 0
        self.items.append(Picture(rect.copy(), Panel(rect.size, colour, radius, width, border), False, owner))

    def text(
        self,
        box: Rect,
        sentence: str,
        colour: Colour = theme.INK,
        size: int | None = None,
        bold: bool = False,
        anchor: str = "center",
        trim: bool = False,
        owner: Hashable = None,
    ) -> Rect:
        """Sets `sentence` at `anchor` of `box`, shrinking from `size` to the least text size to fit.

        What still does not fit ends in dots. That is a fault unless `trim`, which is for users' own text.
        """
        floor = self.metrics.text
        size = size or floor
        for tried in dict.fromkeys((size, (size + floor) // 2, floor)):
            paragraph = self.measure(sentence, tried, bold, box.width)
            height = paragraph.height
            if fits := height <= box.height and not paragraph.broken:
                break
        if height > box.height:
            paragraph = shortened(paragraph, box.height // line_height(floor), box.width)
            height = paragraph.height
        rect = box.aligned(paragraph.width, height, anchor)
        middle = anchor in ("center", "midtop", "midbottom")
        self.items.append(Text(rect, sentence, paragraph, colour, middle, not (fits or trim), owner))
        return rect

    def part(self, draw: "Callable[[Page, Rect, *Args], None]", rect: Rect, *args: *Args) -> None:
        """Adds the pictures and texts that `draw` adds, and remembers them for the next layout.

        They must follow from the arguments and the metrics alone.
        """
        self.items += _part(draw, self.metrics, rect.box, *args)

    def control(self, key: Hashable, rect: Rect, label: str, action: Action, draggable: bool = False) -> None:
        self.controls.append(Control(key, rect.copy(), label, action, draggable))

    def find(self, key: Hashable) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def at(self, position: tuple[int, int]) -> Control | None:
        return next((c for c in reversed(self.controls) if c.rect.collidepoint(position)), None)


@lru_cache(maxsize=512)
def _part(draw: Callable[..., None], metrics: Metrics, box: Box, *args: Hashable) -> list[Picture | Text]:
    page = Page(metrics)
    draw(page, Rect(*box), *args)
    return page.items
