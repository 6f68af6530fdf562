"""A match of any length."""

import pygame
import pytest

from tests.ui.children.reading import words
from tests.ui.fit import faults_every_way
from tests.ui.table.crowds import Sandbox
from tutor.play.practice.setup import Setup
from tutor.play.scene import Sheet
from tutor.rules.game import Length
from tutor.ui.table.screen import TableScreen
from tutor.words.games import words_for


def click(home, *keys):
    for key in keys:
        home.click(key)


def digits(number):
    return [("digit", digit) for digit in str(number)]


def test_the_lengths_stand_with_the_shortest_first(home):
    click(home, "practice", "house-rules")
    labels = [control.label for control in home.page.controls if control.key[0] == "length"]
    assert labels == ["1 round", "3 rounds", "5 rounds", "To 3 wins"]


def test_a_typed_score_reaches_the_table_and_its_rules_page_and_is_remembered(home):
    click(home, "practice", ("course", "gin"), "house-rules", "other-length", *digits(251), "done")
    click(home, "back", "play")
    state = home.screen.table_input.scene().state
    assert state.length == Length(target=251)
    assert "first to 251 " in words_for(state.game).rules_page(2, 1, state.length)[-1].text
    assert Setup.from_json(home.store.progress.setup()).length == Length(target=251)


def test_rounds_are_typed_by_keyboard_and_too_many_digits_are_ignored(home):
    click(home, "practice", ("course", "basic"), "house-rules")
    home.key_to("other-length")
    for key in (pygame.K_1, pygame.K_9, pygame.K_BACKSPACE, pygame.K_2, pygame.K_3, pygame.K_RETURN):
        home.press(key)
    click(home, "back")
    assert home.screen.setup.length == Length(rounds=12)


def test_no_number_cannot_be_chosen_and_back_changes_nothing(home):
    click(home, "practice", ("course", "rummikub"), "house-rules", "other-length", ("kind", True), *digits(0))
    assert not home.page.find("done")
    click(home, *digits(7), "back", "back")
    assert home.screen.setup.length == Length(rounds=3)


@pytest.mark.parametrize(
    ("keys", "stretch"),
    [
        ([("round", 3), ("last-round", 5)], (3, 5)),
        ([("last-round", 2), ("round", 6)], (6, 6)),
        ([("round", 6), ("last-round", 2)], (2, 2)),
    ],
)
def test_liverpool_is_any_stretch_of_its_rounds(home, keys, stretch):
    click(home, "practice", ("course", "liverpool"), "house-rules", *keys, "back", "play")
    state = home.screen.table_input.scene().state
    assert (state.round, state.length.rounds) == stretch


@pytest.mark.parametrize("game", ["kids", "basic"])
@pytest.mark.sweep
def test_the_longest_match_fits(home, lang, game):
    click(home, "practice", ("course", game), "house-rules", "other-length", ("kind", True), *digits(9999))
    assert faults_every_way(home.screen) == []
    for key in ("done", "back"):
        home.click(key)
        assert faults_every_way(home.screen) == []


@pytest.mark.parametrize("players", [2, 6])
def test_many_won_rounds_are_one_trophy_and_a_number(home, players):
    sheet = Sheet((("", (98, *[1] * (players - 1))),), trophies=True)
    position = {"game": "kids", "players": players}
    home.app.open(TableScreen(home.app, Sandbox(position, sheet=sheet)))
    assert "98" in words(home.page)
    assert faults_every_way(home.screen) == []
