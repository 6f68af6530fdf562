from dataclasses import replace

import pygame
import pytest

from tests.ui.driver import Nowhere
from tests.ui.fit import faults_every_way, poor_contrast
from tutor.cards.notation import read_cards
from tutor.play.our_table.layout import Place, PlaceKind
from tutor.play.players import PICTURES, Player
from tutor.play.practice.setup import Seat, Setup
from tutor.play.score_pad.pad import Entry, Pad
from tutor.play.score_pad.stored_form import write_pad
from tutor.rules.game import Length
from tutor.rules.games import GAMES
from tutor.ui.home import navigation
from tutor.ui.home.screen import HomeScreen


def opened(start, game="basic"):
    driver = start(Nowhere)
    driver.draws = False
    navigation.score_pad(driver.app, game)
    return driver


def tap(driver, *keys):
    """A number is typed digit by digit."""
    for key in keys:
        for each in [("digit", int(digit)) for digit in str(key)] if isinstance(key, int) else [key]:
            driver.click(each)


def test_a_match_is_kept_from_the_map_to_its_winner(start):
    driver = start(HomeScreen, language="en")
    driver.draws = False
    tap(driver, "practice", "score-pad", ("course", "basic"), "add", ("player", 2))
    driver.type("Farmor")
    tap(driver, "done", ("move", 2), "start", ("player", 1), "deal")
    assert driver.page.speech.startswith("Farmor deals 7 cards each, and Player 3 begins.")
    tap(driver, "write", ("ender", 1))
    ace, *_, king = driver.screen.form.keys()
    tap(driver, king, king, ace, ("tapped", 0), "next", 7, "write")
    tap(driver, "write", ("ender", None), "write", ("ender", 0), 5, "next", 9, "write")
    assert driver.screen.pad.totals == (14, 18, 0)
    tap(driver, ("round", 0))
    assert driver.page.speech.endswith("Player 1’s cards count 10 + 1 = 11.")
    tap(driver, "close")
    assert driver.page.speech.startswith("Farmor wins the match")
    tap(driver, ("round", 2), "correct", ("seat", 2), 90, "write")
    assert driver.screen.pad.winners == (0,)
    tap(driver, "undo", ("round", 1), "erase")
    assert (driver.screen.pad.totals, driver.screen.pad.winners) == ((14, 18, 0), ())


def test_the_sheet_and_a_half_written_round_survive_a_restart(start):
    driver = opened(start, "liverpool")
    tap(driver, "start", "write", ("ender", 0), 15, "next", 40, "write", "write", ("ender", 1), 25)
    driver = opened(start)
    assert driver.screen.pad.totals == (0, 15, 40)
    tap(driver, "write", 5, "write")
    assert driver.screen.pad.totals == (25, 15, 45)


def test_a_correction_that_is_left_changes_nothing(start):
    driver = opened(start)
    tap(driver, "start", "write", ("ender", 0), 15, "write", ("round", 0), "correct", 9, "back")
    assert opened(start).screen.pad.totals == (15, 0)


def test_an_unfinished_sheet_is_kept_beside_another_game_and_is_never_replaced_unasked(start):
    driver = opened(start)
    tap(driver, "start", "write", ("ender", 0), 15, "write", "more", "new", ("course", "kids"), "start")
    tap(driver, "write", ("ender", 1), "more", "new", ("course", "basic"), "start")
    driver.press(pygame.K_RETURN)
    tap(driver, "resume")
    assert (driver.screen.pad.totals, len(driver.app.screens)) == ((15, 0), 2)
    tap(driver, "more", "throw-away", "delete")
    assert list(driver.store.score_pads()) == ["kids"]


def test_a_round_is_written_with_the_keyboard_alone(start):
    driver = opened(start, "gin")
    for _ in range(2):
        driver.press(pygame.K_RETURN)
    driver.key_to(("ender", 1))
    for key in "6\r39\b0\r":
        driver.press(ord(key), unicode=key)
    assert driver.screen.pad.totals == (0, 24)


def test_the_guide_counts_a_gin_round_with_its_lay_offs_for_the_pad(start):
    driver = opened(start, "gin")
    tap(driver, "start", "write", ("ender", 0), "lay-out", *read_cards("5C 5D 5S 6H 7H 8H JS QS KS 8C"))
    tap(driver, Place(PlaceKind.HAND, 1), *read_cards("9H 5H 2C 2D 2S 10C JC QC 3D AH"))
    tap(driver, ("ask", "won"), "use", "write")
    assert driver.screen.pad.totals == (0, 29)


def test_a_damaged_sheet_is_said_to_be_so_and_stays_until_it_is_thrown_away(start):
    start(Nowhere).store.save_score_pad("gin", "{")
    driver = opened(start, "gin")
    assert "damaged" in driver.page.speech
    tap(driver, "close", "start", "close")
    assert driver.store.score_pads() == {"gin": "{"}


def full_pad(game, rounds):
    seats = tuple(Seat(Player("Anne Marie Åsheim-Wø", each)) for each in PICTURES[: GAMES[game].players[-1]])
    setup = replace(Setup.usual(game), seats=seats)
    if not setup.rules.last_round:
        setup = replace(setup, length=Length(rounds=rounds + 1, target=setup.length.target))
    counts = [(2 if game == "gin" else 135, *[135 if game != "gin" else 11] * (len(seats) - 1))] * rounds
    return Pad(setup, 0, tuple(Entry(0 if game == "gin" else 1, each) for each in counts))


def test_every_round_of_a_long_match_can_be_reached(start):
    start(Nowhere).store.save_score_pad("basic", write_pad(full_pad("basic", 30)))
    driver, seen = opened(start), set()
    for way in ("previous", "next"):
        while driver.page.find(way):
            tap(driver, way)
            seen |= {control.key for control in driver.page.controls}
    assert seen >= {("round", index) for index in range(31)}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_every_page_fits(start, lang, game):
    start(Nowhere).store.save_score_pad(game, write_pad(full_pad(game, 6 if game == "liverpool" else 11)))
    driver = opened(start)

    def check(*keys):
        tap(driver, *keys)
        assert faults_every_way(driver.screen) + poor_contrast(driver.page) == []

    check()
    check("more", "new")
    check("back", "write")
    check(("ender", 0))
    if game != "kids":
        form = driver.screen.form
        form.aim(1)
        for card in form.keys() * 2:
            form.add_card(card)
        check()
        for seat in set(form.asked) - {1}:
            form.aim(seat)
            form.type_digit(5)
        driver.app.refresh()
        check()
        check("write")
    check(("round", len(driver.screen.pad.entries) - 1))


def test_a_stretch_of_liverpool_is_chosen_and_ends_with_its_last_round(start):
    driver = opened(start, "liverpool")
    tap(driver, "house-rules", ("round", 4), ("last-round", 5), "back", "start")
    assert driver.page.speech.endswith("three sets.")
    for ender in (0, 1):
        tap(driver, "write", ("ender", ender), 5, "next", 20, "write")
    assert (driver.screen.pad.totals, driver.screen.pad.winners) == ((5, 5, 40), (0, 1))


def test_gin_to_an_agreed_score_gets_its_bonuses_there(start):
    driver = opened(start, "gin")
    tap(driver, "start", "write", ("ender", 0), 0, "next", 30, "write")
    assert not driver.screen.pad.winners
    tap(driver, "more", "house-rules", "other-length")
    tap(driver, ("digit", "5"), ("digit", "0"), "done", "back")
    assert (driver.screen.pad.winners, driver.screen.pad.totals) == ((0,), (180, 0))


@pytest.mark.parametrize(("game", "typed"), [("gin", (11, 1000)), ("rummikub", (0,))])
def test_questions_and_refusals_fit_whole_with_ordinary_names(start, lang, game, typed):
    driver = opened(start, game)
    tap(driver, "start", "write", ("ender", 0))
    for number in typed:
        assert faults_every_way(driver.screen) == []
        tap(driver, number)
    assert driver.screen.form.is_refused
    assert faults_every_way(driver.screen) == []
    if game == "gin":
        tap(driver, ("seat", 0), 0, "next")
        assert faults_every_way(driver.screen) == []
