from itertools import combinations

import pygame
import pytest

from tutor.platform.desktop.renderer import Renderer
from tutor.ui.art import places

STOPS = {"kids": 16, "basic": 12, "tactics": 6, "gin": 10, "liverpool": 10, "rummikub": 10}
BEATS = [(beat + 0.5) / 6 for beat in range(48)]


def drawn(image):
    return Renderer().surface(image)


def pixels(image):
    return pygame.image.tobytes(drawn(image), "RGBA")


def contrast_with_white(colour):
    red, green, blue = (
        part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


@pytest.mark.parametrize("size", [(801, 603), (768, 1024), (1400, 600)])
@pytest.mark.parametrize("background", [places.landscape, places.table])
@pytest.mark.sweep
def test_a_place_fills_the_window(background, size):
    for course in STOPS:
        surface = drawn(background(course, size))
        assert surface.size == size
        assert pygame.mask.from_threshold(surface, (0, 0, 0), (1, 1, 1, 255)).count() == 0, course


@pytest.mark.parametrize("background", [places.landscape, places.table])
def test_each_course_has_its_own_place_and_any_other_is_in_the_meadow(background):
    pictures = {course: pixels(background(course, (400, 300))) for course in STOPS}
    assert len(set(pictures.values())) == len(STOPS)
    assert pixels(background("own", (400, 300))) == pixels(background("", (400, 300))) == pictures["kids"]


@pytest.mark.parametrize("course", STOPS)
def test_white_text_can_be_read_all_over_the_cloth(course):
    top, side = round(600 * places.CLOTH_TOP), round(800 * places.CLOTH_SIDE)
    # The rosettes reach a few pixels in over the upper corners.
    cloth = drawn(places.table(course, (800, 600))).subsurface(side, top + 4, 800 - 2 * side, 596 - top)
    colours = set(memoryview(pygame.image.tobytes(cloth, "RGBA")).cast("I"))
    assert min(contrast_with_white(colour.to_bytes(4, "little")[:3]) for colour in colours) >= 7


@pytest.mark.parametrize(("course", "stops"), STOPS.items())
def test_each_stop_adds_a_different_inhabitant(course, stops):
    def poses(number):
        return {places.inhabitant(course, number, 60, now) for now in BEATS}

    for one, other in combinations([poses(number) for number in range(stops)], 2):
        assert not one & other
    assert poses(stops) == poses(0)


@pytest.mark.parametrize(("course", "stops"), STOPS.items())
@pytest.mark.sweep
def test_an_inhabitant_stands_in_its_square_and_mostly_rests(course, stops):
    for number in range(stops):
        shown = [places.inhabitant(course, number, 100, now) for now in BEATS]
        assert len({pixels(pose) for pose in set(shown)}) == 3, number
        assert max(map(shown.count, set(shown))) > 0.9 * len(shown)
        for pose in set(shown):
            ink = drawn(pose).get_bounding_rect(200)
            assert ink.bottom >= 90, number
            assert pygame.Rect(1, 1, 98, 99).contains(ink), number


def test_inhabitants_change_only_on_the_beat():
    for now in BEATS:
        assert places.inhabitant("kids", 3, 60, now - 0.08) == places.inhabitant("kids", 3, 60, now + 0.08)
