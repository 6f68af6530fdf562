"""A course's diploma, drawn at any size: on white, with the proportions of A4."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tutor.play.players import Player
from tutor.ui import theme
from tutor.ui.album import ornaments
from tutor.ui.art import characters, figures, places
from tutor.ui.art.characters import Expression
from tutor.ui.art.svg import drawing, hexed, mixed, square, svg
from tutor.ui.images import Group, Image, Layer, Paint, Panel, centred
from tutor.ui.text import Style, render, wrap
from tutor.ui.theme import CardStyle, Colour
from tutor.words.games import course_name
from tutor.words.language import _, pgettext

if TYPE_CHECKING:
    from tutor.ui.paper.printout import Printout

# Everything is placed in millimetres.
A4 = _WIDTH, _HEIGHT = 210, 297
_MIDDLE = _WIDTH / 2
_BORDER = 19  # to the middle of the motifs. A printer may not reach the outer 11.
_COLOURS: dict[str, Colour] = {
    "kids": (204, 62, 84),
    "basic": (38, 118, 76),
    "tactics": (178, 84, 24),
    "gin": (84, 80, 176),
    "liverpool": (30, 98, 148),
    "rummikub": (14, 122, 126),
}


class Diploma(NamedTuple):
    course: str
    child: Player
    stars: int

    def sheet(self, height: int) -> Image:
        sheet, colour = _Sheet(height), _COLOURS[self.course]
        sheet.frame(self.course, across=12, down=18)
        sheet.put(ornaments.banner(sheet.px(140), colour), _MIDDLE, 51)
        sheet.write(_("Diploma"), 47, 17, theme.WHITE, widest=100)
        sheet.put(ornaments.rays(sheet.px(84), *_tints(colour)), _MIDDLE, 112)
        sheet.put(square("album-laurel", sheet.px(100)), _MIDDLE, 113)
        animal = characters.portrait(self.child.picture, sheet.px(70), Expression.HAPPY, hat=self.child.hat)
        sheet.put(animal, _MIDDLE, 111)
        for across, down, size in ((42, 84, 9), (52, 74, 5), (168, 84, 9), (158, 74, 5)):
            sheet.put(square("album-twinkle", sheet.px(size), ink=hexed(theme.SUN)), across, down)
        # A child with no name gets the line to write it on.
        sheet.write(self.child.name, 174, 16, theme.INK, widest=128)
        sheet.put(Panel((sheet.px(124), sheet.px(0.5)), colour), _MIDDLE, 184)
        sheet.write(_("has finished the course"), 191, 6.5, theme.MUTED, bold=False)
        sheet.write(course_name(self.course), 202, 11, colour)
        sheet.put(characters.guide("cheer", sheet.px(46)), 55, 234)
        sheet.write("Ulla", 261, 6, theme.MUTED, across=55)
        sheet.write(f"★ {self.stars}" if self.stars else "", 227, 14, theme.INK)
        for number, across in enumerate((93, 117)):
            sheet.put(places.inhabitant(self.course, number, sheet.px(22), 0), across, 252)
        sheet.rosette(self.course, 155, 239, 50)
        return sheet.image()


def printout(diplomas: Sequence[Diploma]) -> "Printout":
    """A page for each. All are for one course."""
    from tutor.ui.paper.pictures import HEIGHT, picture_pages

    course, name = course_name(diplomas[0].course), diplomas[0].child.name
    title = pgettext("file name", "Diploma {name} - {course}").format(name=name, course=course)
    if len(diplomas) > 1:
        title = pgettext("file name", "Diplomas - {course}").format(course=course)
    return picture_pages(title, (diploma.sheet(HEIGHT) for diploma in diplomas))


def miniature(course: str, height: int) -> Image:
    """Without the words and the child, which would be too small to see."""
    sheet = _Sheet(height)
    sheet.frame(course, across=5, down=7, inset=27)
    sheet.put(ornaments.banner(sheet.px(112), _COLOURS[course]), _MIDDLE, 76)
    sheet.rosette(course, _MIDDLE, 168, 138)
    return sheet.image()


def _tints(colour: Colour) -> tuple[Paint, Paint]:
    return mixed(colour, theme.WHITE, 0.84), mixed(colour, theme.WHITE, 0.93)


class _Sheet:
    def __init__(self, height: int) -> None:
        self._scale = height / _HEIGHT
        self._size = self.px(_WIDTH), height
        self._parts: list[Layer] = [(Panel(self._size, theme.WHITE), (0, 0))]

    def px(self, millimetres: float) -> int:
        return max(1, round(millimetres * self._scale))

    def put(self, image: Image, across: float, down: float) -> None:
        self._parts.append(centred(image, (across * self._scale, down * self._scale)))

    def write(
        self,
        words: str,
        down: float,
        size: float,
        colour: Colour,
        bold: bool = True,
        widest: float = 144,
        across: float = _MIDDLE,
    ) -> None:
        """On one line, smaller than `size` if it has to be."""
        style = Style(self.px(size), bold, CardStyle())
        if (width := wrap(words, style).width) > self.px(widest):
            style = style._replace(size=style.size * self.px(widest) // width)
        self.put(render(wrap(words, style), colour, True), across, down)

    def frame(self, course: str, across: int, down: int, inset: float = _BORDER) -> None:
        """The course's two motifs take turns round the edge, `across` and `down` steps to a side."""
        width, height = _WIDTH - 2 * inset, _HEIGHT - 2 * inset
        step, colour = width / across, _COLOURS[course]
        for grow, paint in ((1.12, _tints(colour)[1]), (-1.12, theme.WHITE)):
            size = self.px(width + grow * step), self.px(height + grow * step)
            edge = mixed(colour, theme.WHITE, 0.35)
            self.put(Panel(size, paint, self.px(5 + 2 * grow), self.px(0.7), edge), _MIDDLE, _HEIGHT / 2)
        for column in range(across + 1):
            for row in range(down + 1):
                if column in (0, across) or row in (0, down):
                    motif = square(f"border-{course}-{(column + row) % 2}", self.px(step * 0.96))
                    self.put(motif, inset + column * step, inset + row * height / down)

    def rosette(self, course: str, across: float, down: float, size: float) -> None:
        ribbons = drawing("album-rosette", ink=hexed(_COLOURS[course]))
        self.put(svg(ribbons, (self.px(size), self.px(size)), (100, 100)), across, down)
        self.put(figures.emblem(course, self.px(size * 0.5)), across, down - size * 0.12)

    def image(self) -> Image:
        return Group(self._size, tuple(self._parts), opaque=True)
