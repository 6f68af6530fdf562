"""What covers what at the table, and how the guide's words are set."""

import pytest

from tests.ui.fit import EVERY_WAY, laid_out
from tests.ui.routes import ROUTES, follow
from tutor.play.table.spots import DISCARD, HAND, STOCK
from tutor.ui.art import places
from tutor.ui.home.screen import HomeScreen
from tutor.ui.metrics import Metrics
from tutor.ui.page import Text
from tutor.ui.table import effects
from tutor.ui.table.pointing import pointing_for

UPRIGHT, WIDE = Metrics((768, 1024)), Metrics((1366, 768))


@pytest.fixture
def table(start):
    def table(route, metrics):
        driver = start(HomeScreen)
        follow(driver, ROUTES[route])
        page = laid_out(driver.screen, metrics)
        return driver.screen.layout, {item.sentence: item for item in page.items if isinstance(item, Text)}

    return table


@pytest.mark.parametrize("metrics", EVERY_WAY[:5])
def test_confetti_never_reaches_the_guides_words(metrics):
    tops = [at[1] for tenth in range(35) for _image, at in effects.confetti(tenth / 10, metrics)]
    assert metrics.size[1] * places.CLOTH_TOP < min(tops) < metrics.size[1] / 3


def test_upright_between_two_seats_one_pile_is_over_the_other_with_its_name(table):
    layout, texts = table("round-liverpool", UPRIGHT)
    stock, discard, name = layout.areas[STOCK], layout.areas[DISCARD], texts["Stock"].rect
    assert stock.centerx == discard.centerx == name.centerx
    assert 0 < name.top - stock.bottom < discard.top - name.bottom


def test_lines_break_between_sentences_and_the_youngest_see_a_pair_apart(table):
    layout, texts = table("round-kids", Metrics((800, 600)))
    assert "Mikkel discards [KD]. Your turn.\nDraw from the stock, or take [KD]." in texts
    layout, texts = table("round-kids", WIDE)
    five, other_five, two = (layout.placed[HAND.card(at)] for at in (7, 8, 9))
    assert [each.card.rank for each in (five, other_five, two)] == [5, 5, 2]
    assert five.rect.colliderect(other_five.rect) and not other_five.rect.colliderect(two.rect)


def test_a_hint_beside_an_arrow_asks_nothing_and_the_ghost_lands_in_the_empty_place(table):
    layout, _texts = table("lesson-rummikub", WIDE)
    assert layout.scene.speech.startswith("One step at a time. Start a new meld")
    assert layout.areas[layout.gesture.target.whole].collidepoint(pointing_for(layout).way[1])


@pytest.mark.parametrize("metrics", [UPRIGHT, WIDE])
def test_the_hand_that_points_at_the_toolbar_is_whole_and_off_the_buttons_word(table, metrics):
    layout, texts = table("lesson-liverpool", metrics)
    ((hand, corner),) = pointing_for(layout).layers(10, metrics)
    assert texts["Buy"].rect.top - metrics.line < corner[1] + hand.size[1] <= texts["Buy"].rect.top + 4
