from itertools import combinations, product

import pygame
import pytest

from tests.ui.test_art import all_differ, drawn, inked, pixels
from tutor.ui.art import animals, cards, characters, figures, sounds
from tutor.ui.art.characters import HATS, Expression, portrait

ANIMALS = (*figures.PLAYERS, *figures.PICTURES)
GAZES = list(product((-1, 0, 1), repeat=2))
PUPIL = (44, 38, 48)


def changed(one, other):
    """How many pixels differ plainly."""
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (40, 40, 40, 255), other)
    return one.width * one.height - alike.count()


def touches_the_edge(surface):
    return not surface.get_rect().inflate(-2, -2).contains(surface.get_bounding_rect(128))


@pytest.mark.parametrize("name", ANIMALS)
def test_any_two_expressions_differ_plainly_when_small(name):
    faces = {expression: drawn(portrait(name, 48, expression)) for expression in Expression}
    for one, other in combinations(Expression, 2):
        assert changed(faces[one], faces[other]) > 120, (one, other)


@pytest.mark.parametrize("name", [*ANIMALS, "owl"])
def test_everybody_blinks_and_looks_nine_ways(name):
    looks = [drawn(portrait(name, 48, gaze=gaze)) for gaze in GAZES]
    assert all_differ([*looks, drawn(portrait(name, 48, blink=True))])


@pytest.mark.parametrize("gaze", [(-1, 0), (1, 0), (0, -1), (0, 1)])
def test_the_pupils_move_the_way_of_the_gaze(gaze):
    for picture in (
        lambda way: portrait("pig", 200, gaze=way),
        lambda way: characters.guide("talk", 200, gaze=way),
    ):
        ahead, turned = (inked(drawn(picture(way)), PUPIL, 6).centroid() for way in ((0, 0), gaze))
        assert sum((to - at) * way for at, to, way in zip(ahead, turned, gaze, strict=True)) >= 3


@pytest.mark.parametrize("mood", figures.MOODS)
def test_ulla_blinks_and_looks_in_every_mood(mood):
    looks = [drawn(characters.guide(mood, 64, gaze=gaze)) for gaze in GAZES]
    assert all_differ([*looks, drawn(characters.guide(mood, 64, blink=True))])


def test_blinks_are_short_and_seldom_and_not_in_step():
    beats = [
        tuple(beat for beat in range(360) if characters.is_blinking(name, (beat + 0.5) / 6))
        for name in ANIMALS
    ]
    assert len(set(beats)) == len(ANIMALS)
    for own in beats:
        assert 10 <= len(own) <= 15
        assert not {beat + 1 for beat in own} & set(own)


def test_every_hat_is_its_own_whole_picture():
    hats = [drawn(characters.hat(name, 96)) for name in HATS]
    assert len(hats) >= 24
    assert all_differ(hats)
    assert [name for name, hat in zip(HATS, hats, strict=True) if touches_the_edge(hat)] == []


@pytest.mark.parametrize("name", [*ANIMALS, "owl"])
def test_every_hat_is_in_the_picture_and_leaves_the_eyes_free(name):
    for hat in HATS:
        (head, _), (worn, _) = portrait(name, 100, hat=hat).parts
        (blinking, _), _ = portrait(name, 100, blink=True, hat=hat).parts
        eyes = pygame.mask.from_threshold(drawn(head), (0, 0, 0), (90, 90, 90, 255), drawn(blinking))
        eyes.invert()
        assert eyes.count() > 30
        assert pygame.mask.from_surface(drawn(worn)).overlap_area(eyes, (0, 0)) <= 2, hat
        assert not touches_the_edge(drawn(worn)), hat


@pytest.mark.parametrize("name", ANIMALS)
def test_no_hat_floats_above_the_head(name):
    backdrop = pygame.Color(animals.ANIMALS[name].backdrop)
    for hat in HATS:
        head, worn = (drawn(part) for part, _ in portrait(name, 100, hat=hat).parts)
        animal = pygame.mask.from_surface(head)
        animal.erase(inked(head, backdrop, 8), (0, 0))
        assert pygame.mask.from_surface(worn).overlap_area(animal, (0, 0)) > 40, hat


@pytest.mark.parametrize("tile", [False, True])
def test_every_back_is_different_and_has_the_outline_of_the_plain_one(tile):
    plain, *earned = (drawn(cards.back(60, tile, design)) for design in ("", *cards.BACKS))
    assert len(earned) >= 12
    for one, other in combinations([plain, *earned], 2):
        assert changed(one, other) > 1000
    for back in earned:
        assert [alpha > 0 for alpha in pixels(back)[3::4]] == [alpha > 0 for alpha in pixels(plain)[3::4]]


def test_every_hat_and_back_has_a_name_of_its_own():
    names = [*map(characters.hat_name, HATS), *map(cards.back_name, ("", *cards.BACKS))]
    assert len(set(names)) == len(names)


def test_asking_again_gives_the_same_description():
    assert portrait("fox", 80, Expression.SAD, hat="crown") is portrait(
        "fox", 80, Expression.SAD, hat="crown"
    )
    assert characters.guide("comfort", 80) is characters.guide("comfort", 80)


def test_everybody_has_a_voice_and_no_two_sounds_are_alike():
    assert {f"voice-{name}" for name in (*ANIMALS, "owl")} < set(sounds.SOUNDS)
    assert len(set(map(sounds.recording, sounds.SOUNDS))) == len(sounds.SOUNDS)
