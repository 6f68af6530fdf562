import errno
import random
from collections import Counter
from pathlib import Path

import pygame
import pytest

from tests.ui.driver import Nowhere
from tests.ui.fit import EVERY_WAY, faults, faults_every_way, laid_out, poor_contrast
from tutor.cards.notation import read_card, read_cards
from tutor.lessons import library
from tutor.lessons.checker import check
from tutor.play.our_table.layout import OWN_HAND, Place, PlaceKind
from tutor.rules.games import GAMES
from tutor.ui.metrics import Metrics
from tutor.ui.our_table.card_places import Laid
from tutor.ui.our_table.screen import OurTableScreen
from tutor.ui.table.lesson import LessonScreen
from tutor.ui.table.screen import TableScreen

ROW = Place(PlaceKind.ROW, 0)
DISCARD, MIKKEL = Place(PlaceKind.DISCARD), Place(PlaceKind.HAND, 1)
HARD_WAYS = (Metrics((800, 600)), Metrics((800, 600), large_text=True), Metrics((1024, 768), projector=True))
CROWDS = {
    "liverpool": (
        "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH 2D 3D 4D 5D 6D JO",
        [f"{rank}C {rank}D {rank}S" for rank in ("A", *range(2, 11), *"JQK")]
        + ["2H 3H 4H 5H", "6H 7H 8H 9H", "10H JH QH KH", "2C 3C JO 5C", "6C 7C 8C 9C"],
    ),
    "rummikub": (
        "10R 10B 10Y 10K 11R 11B 11Y 12K 12R 12B 13Y 13K 13R JO",
        [f"{low}{colour} {low + 1}{colour} {low + 2}{colour}" for low in (1, 4, 7) for colour in "RBYK"] * 2
        + [f"{number}R {number}B {number}Y {number}K" for number in (10, 11, 12, 13)],
    ),
}


@pytest.fixture
def at_table(start):
    def at_table(game="basic", hand="", rows=(), projector=False):
        driver = start(Nowhere)
        driver.app.projector, driver.draws = projector, False
        driver.app.open(screen := OurTableScreen(driver.app, game))
        for place, cards in (
            *((Place(PlaceKind.ROW, at), row) for at, row in enumerate(rows)),
            (OWN_HAND, hand),
        ):
            for card in read_cards(cards):
                screen.table.put(card, place)
        assert driver.page.controls
        return driver, screen.table

    return at_table


def pick(driver, cards):
    for card in read_cards(cards):
        driver.click(card)


def use(driver, key):
    """A button of the toolbar, wherever there was room for it."""
    if not driver.page.find(key):
        driver.click("more")
    driver.click(key)


def marked(driver, mark):
    return {key for key, placed in driver.screen.board.laid.items() if getattr(placed, mark)}


def test_a_dispute_is_settled_by_clicks(at_table):
    driver, table = at_table()
    driver.draws = True
    driver.click(ROW)
    pick(driver, "4H 5D 6H")
    driver.click(("ask", "meld"))
    assert driver.page.speech == "[5D] does not fit. In this run, all must be hearts."
    assert marked(driver, "fault") == {Laid(ROW, 1)}
    driver.click(Laid(ROW, 1))
    pick(driver, "5H")
    assert table.layout.rows == (read_cards("4H 5H 6H"),)
    assert not marked(driver, "fault")
    driver.click(("ask", "meld"))
    assert driver.page.speech.startswith("Yes, this is a run")
    assert len(marked(driver, "glow")) == 3


def test_cards_are_dragged_out_between_places_and_back(at_table):
    driver, table = at_table()
    driver.draws = True

    def drag(key, point):
        driver.drag(driver.spot(key), point)

    def middle(place):
        return driver.screen.board.areas[place].center

    drag(read_card("7H"), middle(OWN_HAND))
    drag(read_card("2C"), driver.page.find(Laid(OWN_HAND, 0)).rect.midleft)
    drag(read_card("KS"), middle(DISCARD))
    drag(read_card("QS"), middle(MIKKEL))
    assert (table.layout.hands, table.layout.discard) == (
        (read_cards("2C 7H"), read_cards("QS")),
        read_cards("KS"),
    )
    drag(Laid(OWN_HAND, 1), middle(ROW))
    drag(Laid(DISCARD, 0), driver.screen.board.deck_area.center)
    before = table.layout
    assert (before.hands[0], before.rows, before.discard) == (read_cards("2C"), (read_cards("7H"),), ())
    drag(Laid(OWN_HAND, 0), (-40, -40))
    drag(read_card("3C"), (-40, -40))
    assert table.layout == before
    driver.click("undo")
    assert table.layout.discard == read_cards("KS")


def test_the_keyboard_alone_lays_out_asks_and_takes_back(at_table):
    driver, table = at_table()
    driver.key_to(read_card("AC"))
    for _ in range(2):
        driver.press(pygame.K_RIGHT)
        driver.press(pygame.K_RETURN)
    driver.key_to(("ask", "points"))
    assert driver.page.speech == "Your cards count 3 + 2 + 1 = 6."
    assert [value for _rect, value in driver.screen.board.values] == [1, 2, 3]
    driver.key_to(Laid(OWN_HAND, 0))
    assert table.layout.hands[0] == read_cards("2C 3C")
    driver.press(pygame.K_ESCAPE)
    assert isinstance(driver.screen, Nowhere)


def test_the_shadow_of_a_card_in_the_deck_calls_it_back(at_table):
    driver, table = at_table("rummikub")
    pick(driver, "7R 7R")
    assert table.layout.hands[0] == read_cards("7R 7R")
    pick(driver, "7R")
    assert table.layout.hands[0] == read_cards("7R")


def test_the_game_and_its_house_rules_are_chosen_and_the_cards_stay(at_table):
    driver, table = at_table("gin", rows=["QS KS AS"])
    for key in ("game", ("game", "basic"), "house-rules", ("aces", "high-or-low")):
        driver.click(key)
    while not driver.page.find(("seats", 4)):
        driver.click("next")
    for key in (("seats", 4), "back", "done", ("ask", "meld")):
        driver.click(key)
    assert driver.page.speech.startswith("Yes, this is a run")
    assert len(table.layout.hands) == 4


@pytest.mark.parametrize(("opened", "answer"), [("yes", "Yes!"), ("no", "No. First you need an opening")])
def test_the_guide_asks_once_whether_you_have_opened(at_table, opened, answer):
    driver, _table = at_table("rummikub", "4R", ["1R 2R 3R"])
    driver.click(("ask", "out"))
    assert driver.page.speech == "Have you opened?"
    driver.click(opened)
    assert driver.page.speech.startswith(answer)
    driver.click(("ask", "out"))
    assert driver.page.speech.startswith(answer)


def test_at_the_projector_the_deck_and_the_questions_take_turns(at_table):
    driver, table = at_table(projector=True)
    pick(driver, "7H 7S 7D")
    driver.click("turn-over")
    driver.click(("ask", "out"))
    assert driver.page.speech.startswith("Yes!")
    driver.click("language")
    assert driver.page.speech.startswith("Ja!")
    driver.click("language")
    use(driver, "clear")
    pick(driver, "2C")
    assert table.layout.hands[0] == read_cards("2C")


def test_playing_on_starts_from_the_layout_and_leaves_the_saved_match_alone(at_table):
    driver, _table = at_table()
    driver.store.progress.save_match(1, "the child's own")
    driver.click("play-on")
    assert driver.page.speech == "Put something in your own hand first."
    pick(driver, "7H 2C KS")
    driver.click("play-on")
    assert isinstance(driver.screen, TableScreen)
    session = driver.screen.session
    state = session.scene().state
    assert state.hands[0] == read_cards("7H 2C KS")
    session.move(next(state.game.legal_moves(state)))
    assert session.scene().state != state
    assert driver.store.progress.matches() == [(1, "the child's own")]
    driver.press(pygame.K_ESCAPE)
    assert driver.page.find(Laid(OWN_HAND, 2))


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_lesson_passes_the_checker_and_opens(at_table, lang, game):
    driver, _table = at_table(game, "1R 5B 9K" if GAMES[game].tiles else "7H 2C KS")
    use(driver, "save")
    (entry,) = library.own_entries(driver.store.lessons_folder)
    assert entry.path.name in driver.page.speech and driver.page.speech.endswith(str(entry.path.parent))
    assert check(entry) == []
    driver.click("try")
    assert isinstance(driver.screen, LessonScreen)


def test_saved_lessons_are_told_apart_by_their_titles(at_table):
    driver, _table = at_table("gin", "7H")
    for _time in range(2):
        use(driver, "save")
        driver.click("close")
    found = [(entry.path.name, entry.title()) for entry in library.own_entries(driver.store.lessons_folder)]
    assert found == [(f"our-table-{n}.yaml", f"Our table {n}: Gin rummy") for n in (1, 2)]


def test_saving_never_overwrites(at_table):
    driver, _table = at_table(hand="7H")
    use(driver, "save")
    (first,) = driver.store.lessons_folder.iterdir()
    first.write_text("the teacher's work")
    driver.click("close")
    use(driver, "save")
    assert first.read_text("utf-8") == "the teacher's work"
    assert len(list(driver.store.lessons_folder.iterdir())) == 2


def test_a_table_that_is_no_position_is_explained_and_not_saved(at_table):
    driver, _table = at_table(hand="7H", rows=["4H 5D 6H"])
    use(driver, "save")
    assert driver.page.speech.startswith("Mend the table first.")
    assert not library.has_lessons(driver.store.lessons_folder)


def test_a_file_in_place_of_the_folder_is_explained(at_table):
    driver, _table = at_table(hand="7H")
    driver.store.lessons_folder.write_text("")
    use(driver, "save")
    assert "with the same name is in the way" in driver.page.speech
    assert str(driver.store.lessons_folder) in driver.page.speech


@pytest.mark.parametrize(("code", "why"), [(errno.ENOSPC, "disk is full"), (errno.EACCES, "not allowed")])
def test_a_failed_write_is_explained_and_leaves_no_file(at_table, monkeypatch, code, why):
    def fail(*_args, **_named):
        raise OSError(code, "")

    driver, _table = at_table(hand="7H")
    monkeypatch.setattr(Path, "write_bytes", fail)
    use(driver, "save")
    assert why in driver.page.speech
    assert not library.has_lessons(driver.store.lessons_folder)


@pytest.mark.parametrize("game", CROWDS)
@pytest.mark.sweep
def test_the_most_crowded_tables_fit(at_table, lang, game):
    driver, table = at_table(game, *CROWDS[game], projector=True)
    table.choose_seats(6)
    table.aim(MIKKEL)
    screen = driver.screen
    assert faults_every_way(screen) == []
    for metrics in EVERY_WAY:
        page = laid_out(screen, metrics)
        cards = [control for control in page.controls if control.draggable]
        assert all(page.at(control.rect.center) is control for control in cards), metrics
        assert min(placed.rect.width for placed in screen.board.laid.values() if not placed.buried) >= 18, (
            metrics
        )
    driver.app.refresh()
    driver.click("turn-over")
    driver.click(("ask", "points"))
    assert faults_every_way(screen, HARD_WAYS) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_every_game_fits_and_is_readable_with_its_sheets(at_table, lang, game):
    driver, table = at_table(game)
    ways = EVERY_WAY if game == "liverpool" else HARD_WAYS
    for key in ("game", "house-rules"):
        assert faults_every_way(driver.screen, ways) == []
        assert poor_contrast(laid_out(driver.screen, HARD_WAYS[-1])) == []
        driver.app.refresh()
        driver.click(key)
    table.choose_seats(6)
    for metrics in HARD_WAYS:
        while True:
            page = laid_out(driver.screen, metrics)
            assert faults(page) == []
            if not page.find("next"):
                break
            page.find("next").action()
        for _ in range(12):
            driver.press(pygame.K_PAGEUP)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_wild_clicks_and_drags_lose_no_card(at_table, game):
    driver, table = at_table(game)
    chance, screen = random.Random(game), driver.screen
    for _ in range(120):
        controls = [
            c for c in driver.page.controls if c.key not in ("back", "game", "language", "play-on", "more")
        ]
        start, end = (chance.choice(controls).rect.center for _ in range(2))
        if chance.random() < 0.5:
            driver.drag(start, end)
        else:
            driver.click_at(start)
        if driver.screen is not screen:
            driver.press(pygame.K_ESCAPE)
        assert faults(driver.page) == []
        shown = Counter(placed.card for placed in (*screen.board.in_deck, *screen.board.laid.values()))
        assert shown == Counter(table.layout.game.deck(2))
        assert table.target in screen.board.areas


def test_what_was_laid_out_is_there_again_after_back(at_table):
    driver, _table = at_table("gin", "7H 8H")
    driver.click("back")
    driver.app.open(OurTableScreen(driver.app, "basic"))
    layout = driver.screen.table.layout
    assert (layout.game.name, layout.hands[0]) == ("gin", read_cards("7H 8H"))


def test_who_knocked_is_asked_and_the_result_is_shown(at_table, lang):
    driver, _table = at_table("gin", "5C 5D 5S 6H 7H 8H JS QS KS 8C")
    driver.click(MIKKEL)
    pick(driver, "AC AD AS 2C 2D 2S 10C JC QC 9H")
    driver.click(("ask", "won"))
    driver.click(("ender", 0))
    assert "8 + 25 = 33" in driver.page.speech
    assert "[9H]" in driver.page.speech
    assert faults_every_way(driver.screen) + poor_contrast(driver.page) == []


def test_the_result_for_six_full_hands_fits(at_table, lang):
    driver, table = at_table("liverpool")
    table.choose_seats(6)
    for at, card in enumerate(table.left()[:100]):
        table.put(card, Place(PlaceKind.HAND, 1 + at % 5))
    driver.app.refresh()
    driver.click(("ask", "won"))
    assert driver.page.speech.count("=") == 5
    assert faults_every_way(driver.screen) == []


@pytest.mark.parametrize("size", [(800, 600), (768, 1024)])
def test_the_switch_that_the_guide_names_is_in_view(at_table, lang, size):
    driver, _table = at_table("gin", "5C 5D 5S 6H 7H 8H JS QS KS 8C")
    driver.click(("ask", "out"))
    assert laid_out(driver.screen, Metrics(size)).find("drawn").label in driver.page.speech


def test_the_points_are_explained_when_no_rack_is_empty(at_table):
    driver, _table = at_table("rummikub", "3R 4B")
    driver.click(MIKKEL)
    pick(driver, "JO 13K 2Y")
    driver.click(("ask", "won"))
    assert "the difference between the racks. You get 38 points." in driver.page.speech
    assert faults_every_way(driver.screen) == []
