"""A course as a map: its stops and stars along the road, who lives there, and who waits at the next stop."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from tutor.lessons.library import OWN
from tutor.play.players import Player
from tutor.progress.results import MOST_STARS
from tutor.ui import theme
from tutor.ui.art import characters, figures, places, shapes
from tutor.ui.geometry import Rect, square
from tutor.ui.home.life import bobbing, on_the_beat
from tutor.ui.home.road import Road, ground
from tutor.ui.images import Blur, Image, stacked
from tutor.ui.page import Action, Page

GUIDE, ANIMAL = "guide", "animal"


@dataclass(frozen=True, slots=True)
class Stop:
    """`picture` is given its size and the colour of its rim. The road's end has no `number`."""

    key: Hashable
    title: str
    picture: Callable[[int, theme.Colour], Image]
    visit: Action
    number: int = 0
    stars: int = 0


class CourseMap:
    """Draws one page of stops. `living` has the place of everybody who answers a tap, by owner."""

    def __init__(self, page: Page, course: str, road: Road, stops: Sequence[Stop], coming: Hashable) -> None:
        self._page, self._course, self._road, self._stops = page, course, road, stops
        self._coming = next((at for at, stop in enumerate(stops) if stop.key == coming), None)
        self._spots = road.spots(len(stops))
        self.living: dict[Hashable, Rect] = {}

    @property
    def titles(self) -> Mapping[Hashable, str]:
        """Those that are not on the page."""
        shown = range(len(self._stops)) if self._road.titled else (self._coming,)
        return {stop.key: stop.title for at, stop in enumerate(self._stops) if at not in shown}

    def place_ground(self, goes_on: bool) -> None:
        """With `goes_on` the road leaves the window, towards the next page."""
        metrics, road = self._page.metrics, self._road
        rows = -(-len(self._stops) // road.across)
        end = (metrics.size[0] + 20 if rows % 2 else -20, 0) if goes_on else self._spots[-1].center
        image = ground(self._course, metrics.size, road.line(end, rows), road.stop * 2 // 5)
        self._page.picture(metrics.window, image)

    def place_stops(self, child: Player | None) -> None:
        page, placed = self._page, list(zip(self._stops, self._spots, strict=True))
        for at, (stop, spot) in enumerate(placed):
            if stop.stars and not self._road.titled:
                self._inhabitant(stop, spot, at)
        for at, (stop, spot) in enumerate(placed):
            if at == self._coming:
                spot = self._next_stop(stop, spot, child)
            else:
                page.picture(spot, stop.picture(spot.width, theme.WHITE), owner=stop.key)
            self._stars(stop, spot)
            if self._road.titled:
                self._number_and_title(stop, spot, at == self._coming)
            page.control(stop.key, spot.inflate(page.metrics.gap, page.metrics.gap), stop.title, stop.visit)
        if self._coming is not None and not self._road.titled:
            stop, spot = placed[self._coming]
            label(page, spot.inflate(0, spot.height * 3 // 10), stop.title, theme.SUN)

    def _inhabitant(self, stop: Stop, spot: Rect, at: int) -> None:
        """It lives by the roadside, just before its stop."""
        road = self._road
        side = 1 if at // road.across % 2 else -1
        size = road.stop * 2 // 3
        rect = square(size, center=spot.move(side * road.stop * 7 // 10, road.stop * 3 // 5).center)
        owner = ("inhabitant", stop.key)
        self.living[owner] = rect = rect.clamp(self._page.metrics.window)
        course, index = self._course, stop.number - 1
        self._page.animated(
            rect, lambda now: places.inhabitant(course, index, size, on_the_beat(now)), owner=owner
        )

    def _next_stop(self, stop: Stop, spot: Rect, child: Player | None) -> Rect:
        page, size = self._page, spot.width
        if not self._road.titled:
            spot = spot.inflate(size // 5, size // 5)
        glow = spot.width * 3 // 2
        page.picture(spot, Blur((glow, glow), (255, 236, 140, 230), glow // 2, glow // 4))
        page.animated(spot, bobbing(stop.picture(spot.width, theme.SUN), max(1, size // 40)), owner=stop.key)
        tall, up = size * 3 // 4, 0 if self._road.titled else -size * 2 // 5  # clear of the next stops
        if self._road.titled:
            tall = min(tall, (self._road.cell_width - size) // 2)
        perch = square(tall, midright=spot.move(tall // 6, up).midleft).clamp(page.metrics.window)
        self.living[GUIDE] = perch
        page.animated(perch, partial(_guide, tall), owner=GUIDE)
        if child:
            tall = tall * 5 // 6
            seat = square(tall, midleft=spot.move(-tall // 8, up).midright).clamp(page.metrics.window)
            self.living[ANIMAL] = seat
            page.animated(seat, partial(living_portrait, child, tall, gaze=(-1, 0)), owner=ANIMAL)
        hand = square(size // 2, midtop=spot.move(size * 2 // 5, size // 5).center)
        page.animated(hand, bobbing(figures.pointer(hand.width), max(2, size // 16)))
        return spot

    def _stars(self, stop: Stop, spot: Rect) -> None:
        size = spot.width * 3 // 10
        for index in range(MOST_STARS if stop.stars else 0):
            drop = size // 2 if index == 1 else size // 4
            at = square(size, midbottom=spot.move((index - 1) * size * 19 // 20, drop).midbottom)
            star = figures.star(size, index < stop.stars)
            self._page.picture(at, star, owner=stop.key)

    def _number_and_title(self, stop: Stop, spot: Rect, is_next: bool) -> None:
        page, metrics = self._page, self._page.metrics
        if stop.number and metrics.projector:
            side = max(metrics.line, page.measure("10", bold=True).width + metrics.px(6))
            badge = square(side, midtop=spot.move(side // 5, 0).topright)
            page.picture(badge, stacked(shapes.disc(side, theme.INK), shapes.disc(side - 4, theme.WHITE)))
            page.text(badge, str(stop.number), bold=True)
        box = Rect(0, 0, self._road.cell_width - metrics.gap, 2 * metrics.line)
        box = box.move_to(midtop=spot.move(0, metrics.gap).midbottom)
        words = page.measure(stop.title, width=box.width)
        paper = Rect(
            0, 0, min(words.width + 2 * metrics.gap, box.width + metrics.px(9)), min(words.height, box.height)
        )
        page.panel(paper.move_to(midtop=box.midtop), theme.SUN if is_next else theme.PAPER, metrics.gap)
        page.text(box, stop.title, anchor="midtop", trim=self._course == OWN)


def label(page: Page, under: Rect, words: str, colour: theme.Colour = theme.PAPER) -> None:
    """One line on a strip of paper."""
    metrics = page.metrics
    strip = Rect(0, 0, page.measure(words, bold=True).width + 2 * metrics.gap, metrics.line + metrics.px(4))
    strip = strip.move_to(midtop=under.midbottom).clamp(metrics.window.inflate(-metrics.gap, -4))
    page.panel(strip, colour, strip.height, shadow=True)
    page.text(strip, words, bold=True)


def living_portrait(child: Player, size: int, now: float, gaze: tuple[int, int] = (0, 0)) -> Image:
    blink = characters.is_blinking(child.picture, on_the_beat(now))
    return characters.portrait(child.picture, size, blink=blink, gaze=gaze, hat=child.hat)


def _guide(size: int, now: float) -> Image:
    return characters.guide("point", size, characters.is_blinking("owl", on_the_beat(now)), (1, 0))
