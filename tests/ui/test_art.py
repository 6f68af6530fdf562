import io
import wave
from array import array

import pygame
import pytest

from tests.ui.driver import Nowhere
from tutor.cards.card import COLOURS, JOKER, SUITS, Card, pack
from tutor.platform.desktop.renderer import Renderer
from tutor.ui.art import cards, figures, icons, places, scenery, shapes, sounds
from tutor.ui.images import Panel
from tutor.ui.theme import FELT, INK, PAPER, SUN, WHITE, CardStyle

PLAIN = CardStyle()
CHANGED = CardStyle(four_colours=True, norwegian_letters=True)


drawn = Renderer().surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def inked(surface, colour, slack=40):
    return pygame.mask.from_threshold(surface, colour, (slack, slack, slack, 255))


def all_differ(surfaces):
    return len({pixels(surface) for surface in surfaces}) == len(surfaces)


@pytest.mark.parametrize("tile", [False, True])
def test_cards_and_tiles_have_exactly_the_size_asked_for(tile):
    for width in (*range(30, 70), 133, 400):
        size = (width, round(width * 1.4))
        assert drawn(cards.face(Card(10, "Y" if tile else "H"), width, PLAIN, tile)).size == size
        assert drawn(cards.back(width, tile)).size == size


@pytest.mark.parametrize("card_style", [PLAIN, CHANGED])
@pytest.mark.parametrize(("width", "share"), [(44, 0.42), (90, 0.3)])
def test_every_overlapped_card_is_told_apart_by_its_corner(width, share, card_style):
    corner = (0, 0, int(width * share), int(width * 1.4 * 0.45))
    assert all_differ(
        [drawn(cards.face(card, width, card_style, False)).subsurface(corner) for card in pack(jokers=1)]
    )


@pytest.mark.parametrize("width", [60, 90, 200])
def test_nothing_crosses_the_edge_of_the_index(width):
    for card in pack("S"):
        face = drawn(cards.face(card, width, CHANGED, False))
        edge = face.subsurface(int(width * 0.3) - 1, 0, 2, int(face.height * 0.45))
        assert inked(edge, INK, 90).count() == 0, card


@pytest.mark.parametrize("suit", SUITS)
def test_a_number_card_has_that_many_pips_and_none_touch(suit):
    for rank in range(1, 11):
        field = drawn(cards.face(Card(rank, suit), 200, PLAIN, False)).subsurface(60, 0, 140, 280)
        assert len(inked(field, cards.ink(suit, PLAIN)).connected_components(20)) == rank


def test_every_tile_is_different():
    assert all_differ([drawn(cards.face(tile, 30, PLAIN, True)) for tile in pack(COLOURS, jokers=1)])


def test_suits_and_tile_colours_differ_in_shape_alone():
    outlines = {pixels(drawn(cards.suit_sign(suit, 24, PLAIN)))[3::4] for suit in SUITS + COLOURS}
    assert len(outlines) == 8


def test_the_settings_change_letters_and_colours():
    ranks = [Card(rank, "H") for rank in (1, 10, 11, 12, 13)]
    assert [cards.letter(card, PLAIN) for card in ranks] == ["A", "10", "J", "Q", "K"]
    assert [cards.letter(card, CHANGED) for card in ranks] == ["E", "10", "Kn", "D", "K"]
    assert cards.letter(Card(13, "R"), CHANGED) == "13"
    assert len({cards.ink(suit, PLAIN) for suit in SUITS}) == 2
    assert len({cards.ink(suit, CHANGED) for suit in SUITS}) == 4


@pytest.mark.parametrize("suit", SUITS + COLOURS)
def test_every_ink_can_be_read_on_paper(suit):
    def light(colour):
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    assert light(PAPER) / light(cards.ink(suit, CHANGED)) >= 4.5


@pytest.mark.parametrize("card", [JOKER, Card(11, "C"), Card(10, "H"), Card(13, "Y")])
def test_a_chip_is_as_wide_as_promised(card):
    for height in (20, 28, 61):
        assert drawn(cards.chip(card, height, CHANGED)).size == (
            cards.chip_width(card, height, CHANGED),
            height,
        )


def test_a_glow_shows_on_both_sides_of_the_card():
    glow = drawn(cards.glow(100, SUN))
    x, y = glow.get_rect().center
    assert glow.get_at((0, y)).a < 40
    assert glow.get_at((x - 52, y)) == glow.get_at((x + 51, y)) == (*SUN, 255)


@pytest.mark.parametrize("width", [30, 91, 400])
def test_a_shadow_shows_below_the_card_and_fades_out(width):
    shadow = drawn(cards.shadow(width))
    card = drawn(cards.back(width, False)).get_rect(center=shadow.get_rect().center)
    assert shadow.get_at(card.midbottom).a > 30
    assert shadow.get_at((card.centerx, shadow.height - 1)).a < 20


def test_every_figure_and_icon_is_its_own_square_picture():
    pictures = [
        *(drawn(figures.guide(mood, 48)) for mood in figures.MOODS),
        *(drawn(figures.face(name, 48)) for name in (*figures.PLAYERS, *figures.PICTURES, "owl")),
        *(drawn(figures.emblem(course, 48)) for course in figures.EMBLEMS),
        *(drawn(icons.icon(name, 48, INK)) for name in icons.ICONS),
        *(drawn(figures.star(48, filled)) for filled in (True, False)),
        drawn(figures.app_icon(48)),
        drawn(figures.pointer(48)),
    ]
    assert all_differ(pictures)
    for picture in pictures:
        assert picture.size == (48, 48)
        assert picture.get_at((0, 0)).a == 0
        assert pygame.mask.from_surface(picture).count() > 150


def test_the_finger_tip_is_at_the_top_centre():
    assert drawn(figures.pointer(100)).get_at((50, 2)).a == 255


@pytest.mark.parametrize("size", [(300, 80), (41, 40), (40, 300), (7, 5), (1, 1)])
def test_a_panel_of_any_size_is_evenly_filled(size):
    panel = drawn(Panel(size, (*WHITE, 128), 20))
    assert panel.size == size
    middle = {panel.get_at((x, size[1] // 2)).a for x in range(2, size[0] - 2)}
    assert middle <= {127, 128}


def test_a_panel_without_colour_is_only_its_border():
    panel = drawn(Panel((200, 100), None, 20, 3, INK))
    assert [panel.get_at((100, y)).a for y in (0, 2, 3, 50, 96, 97, 99)] == [255, 255, 0, 0, 0, 255, 255]
    assert panel.get_at((0, 0)).a == 0


def test_a_slot_is_dashed_and_empty():
    slot = drawn(shapes.dashed((100, 140), WHITE, 9, 3))
    assert len(pygame.mask.from_surface(slot).connected_components()) > 20
    assert slot.get_at((50, 70)).a == 0


def test_the_backdrop_of_the_menus_fills_the_window():
    surface = drawn(scenery.meadow((801, 603)))
    assert surface.size == (801, 603)
    assert inked(surface, (0, 0, 0)).count() == 0


@pytest.mark.parametrize("end", [(180, 100), (20, 100), (100, 20), (103, 101)])
def test_an_arrow_reaches_its_end(end):
    table = pygame.Surface((200, 200))
    table.fill(FELT)
    table.blit(*Renderer().blit(shapes.arrow((100, 100), end, 10, SUN)))
    assert table.get_at(end)[:3] == SUN


def test_resizing_keeps_only_the_latest_pictures():
    renderer = Renderer()
    renderer.budget = 2**20
    first = renderer.surface(Panel((300, 200), PAPER, 12))
    for width in range(301, 340):
        latest = renderer.surface(Panel((width, 200), PAPER, 12))
    assert renderer.surface(Panel((339, 200), PAPER, 12)) is latest
    assert renderer.surface(Panel((300, 200), PAPER, 12)) is not first


def test_a_large_window_keeps_all_that_one_frame_shows():
    renderer = Renderer()
    renderer.budget_for((3840, 2160))
    renderer.surface(places.table("kids", (3840, 2160)))
    frame = [renderer.surface(Panel((3000, 600 + row), PAPER, 12)) for row in range(6)]
    assert renderer.surface(Panel((3000, 600), PAPER, 12)) is frame[0]


@pytest.mark.parametrize("name", sounds.SOUNDS)
def test_a_sound_is_short_and_quiet_and_has_no_click_at_its_ends(name):
    with wave.open(io.BytesIO(sounds.recording(name))) as file:
        assert file.getnframes() / file.getframerate() < 1.5
        samples = array("h", file.readframes(file.getnframes()))
    assert 2000 < max(map(abs, samples)) < 9000
    assert abs(samples[0]) < 50
    assert abs(samples[-1]) < 50


def test_sounds_play_only_when_on(start):
    pygame.mixer.quit()
    app = start(Nowhere, sound=False).app
    app.play_sound("finish")
    assert not pygame.mixer.get_init()
    app.change(sound=True)
    app.play_sound("finish")
    assert pygame.mixer.get_busy()


def test_without_a_device_that_is_said_once_and_nothing_fails(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver = start(Nowhere, sound=True)
    for _ in range(2):
        driver.app.play_sound("card")
        driver.app.refresh()
        driver.frame()
    assert len(driver.app.screens) == 2
    assert "speakers" in driver.page.speech
