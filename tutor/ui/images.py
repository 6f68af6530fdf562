"""Descriptions of what to draw. A platform turns them into pixels, and keeps those by the description.

They are plain tuples, so that they are quick to compare and can be sent as JSON.
"""

from typing import NamedTuple

from tutor.ui.geometry import Point, Size

Paint = tuple[int, ...]  # red, green, blue, and opacity if it is not solid


class Font(NamedTuple):
    """Andika, `size` pixels to the em."""

    size: int
    bold: bool = False


class Label(NamedTuple):
    """Letters on one line. Its place in a `Group` is the left end of its baseline."""

    text: str
    font: Font
    colour: Paint


class Svg(NamedTuple):
    """SVG elements in the units of `box`, stretched to `size`. SDL reads no text, `use` or clip paths."""

    size: Size
    body: str
    box: tuple[float, float]

    @property
    def document(self) -> str:
        (width, height), (across, down) = self.size, self.box
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="scale({width / across} {height / down})" stroke-linecap="round" '
            f'stroke-linejoin="round">{self.body}</g></svg>'
        )


class Panel(NamedTuple):
    """A rounded rectangle. With no `colour` it is only the border, which lies inside `size`."""

    size: Size
    colour: Paint | None
    radius: int = 0
    border: int = 0
    border_colour: Paint | None = None


class Blur(NamedTuple):
    """A rounded rectangle that fades out over the outer `reach` pixels of `size`: a shadow or a glow."""

    size: Size
    colour: Paint
    radius: int
    reach: int


class Transformed(NamedTuple):
    """`image` stretched to `size`, and turned clockwise about its centre by `degrees`.

    It is drawn roughly and afresh in each frame, for things that move. Inside a `Group` it is smooth.
    """

    size: Size
    image: "Image"
    degrees: float = 0
    opacity: float = 1


class Group(NamedTuple):
    """Images drawn as one, and cut off at `size`. An `opaque` one covers all of that, which is quicker."""

    size: Size
    parts: "tuple[tuple[Image | Label, Point], ...]"
    opaque: bool = False
    round: bool = False  # cut to the circle that fits


Image = Svg | Panel | Blur | Transformed | Group
Layer = tuple[Image, Point]  # an image and its top left corner
Frame = list[Layer]  # from the bottom up


def centred(image: Image, centre: tuple[float, float]) -> Layer:
    width, height = image.size
    return image, (round(centre[0]) - width // 2, round(centre[1]) - height // 2)


def stacked(*images: Image) -> Group:
    """The images centred on the first one, which decides the size."""
    width, height = images[0].size
    return Group((width, height), tuple(centred(image, (width // 2, height // 2)) for image in images))
