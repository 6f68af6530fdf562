import errno
from functools import cache
from itertools import product
from pathlib import Path

import pygame
import pytest

from tests.ui.driver import Nowhere
from tests.ui.fit import EVERY_WAY, faults, laid_out, poor_contrast
from tutor.cards.card import COLOURS, JOKER, pack
from tutor.lessons import library
from tutor.rules.games import GAMES
from tutor.ui.art import cards
from tutor.ui.narrator import Narrator
from tutor.ui.page import Picture, Text
from tutor.ui.rules.screen import RulesScreen
from tutor.ui.table.lesson import LessonScreen
from tutor.words.games import words_for

each_game = pytest.mark.parametrize("name", GAMES)


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"


@pytest.fixture
def rules(start):
    def open_rules(name="basic", options=None, players=2, round_=1, **settings):
        driver = start(Nowhere, **settings)
        driver.app.open(RulesScreen(driver.app, GAMES[name](options), players, round_))
        driver.frame()
        return driver

    return open_rules


def tables(name):
    """Options, players and a round for each page that the game can have, the wordiest first."""
    kind, found = GAMES[name], {}
    for values in product(*(option.values for option in kind.offered)):
        options = {option.name: value for option, value in zip(kind.offered, values, strict=True)}
        for players, round_ in product(kind.players, range(1, (kind.last_round or 1) + 1)):
            found.setdefault(words_for(kind(options)).rules_page(players, round_), (options, players, round_))
    return [found[page] for page in sorted(found, key=lambda page: -len(repr(page)))]


def words_on(page):
    texts = [item for item in page.items if isinstance(item, Text)]
    return " ".join(" ".join("".join(line) for text in texts for line in text.paragraph.lines).split())


@cache
def faces_of(width, style):
    return {
        cards.face(card, width, style, tile): card
        for card in (*pack(), *pack(COLOURS), JOKER)
        for tile in ((False, True) if card.is_joker else (card.is_tile,))
    }


def cards_on(page):
    drawn = [item.image for item in page.items if isinstance(item, Picture)]
    card_shaped = [image for image in drawn if round(image.size[0] * 1.4) == image.size[1]]
    found = (faces_of(image.size[0], page.metrics.card_style).get(image) for image in card_shaped)
    return [card for card in found if card is not None]


def assert_complete(pages, sections):
    assert [fault for page in pages for fault in faults(page)] == []
    words = " ".join(map(words_on, pages))
    assert [part.heading for part in sections if f"{part.heading} {part.text}" not in words] == []
    shown = [card for page in pages for card in cards_on(page)]
    assert shown == [card for part in sections for meld in part.examples for card in meld]


def assert_told_whole(driver, *parts):
    """A long path may be broken across lines, but none of it may be lost."""
    for metrics in EVERY_WAY:
        page = laid_out(driver.screen, metrics)
        for part in parts or [page.speech]:
            assert "".join(part.split()) in words_on(page).replace(" ", "")


def every_page(screen, metrics):
    pages = [laid_out(screen, metrics)]
    while before := pages[0].find("previous"):
        before.action()
        pages = [laid_out(screen, metrics)]
    while after := pages[-1].find("next"):
        after.action()
        pages.append(laid_out(screen, metrics))
    return pages


@each_game
@pytest.mark.sweep
def test_the_wordiest_rules_are_shown_whole_in_every_window(rules, name, lang):
    options, players, round_ = tables(name)[0]
    screen = rules(name, options, players, round_).screen
    for metrics in EVERY_WAY:
        assert_complete(
            every_page(screen, metrics), words_for(GAMES[name](options)).rules_page(players, round_)
        )


def test_the_words_stand_out_at_the_projector(rules):
    driver = rules()
    driver.app.use_projector(True)
    assert poor_contrast(driver.page) == []


def test_the_table_opens_its_own_rules_and_escape_goes_back(start, tmp_path):
    (tmp_path / "aces.yaml").write_text(
        "title: Aces\ngame: basic\nsteps:\n  - say: Look.\n"
        "    position: {options: {aces: high-or-low}, hands: [5C, 9S, 2D], discard: QS}\n"
    )
    driver = start(Nowhere, (1920, 1080))
    driver.app.open(table := LessonScreen(driver.app, library.entry_of(tmp_path / "aces.yaml")))
    driver.click("more")
    driver.click("rules")
    assert "Deal 7 cards each" in driver.page.speech
    assert "before the 2 or after the king" in driver.page.speech
    driver.press(pygame.K_ESCAPE)
    assert driver.screen is table


def test_the_keyboard_turns_the_pages_and_enter_reads_on_to_the_way_out(rules):
    driver = rules()
    first = driver.page.speech
    driver.press(pygame.K_PAGEDOWN)
    assert driver.page.speech.startswith("Going out. ")
    driver.press(pygame.K_PAGEUP)
    assert driver.page.speech == first
    driver.press(pygame.K_RETURN)
    assert "Empty stock. " in driver.page.speech
    driver.press(pygame.K_RETURN)
    assert isinstance(driver.screen, Nowhere)


def test_the_place_is_kept_when_the_language_or_the_number_of_pages_changes(rules):
    driver = rules("kids", {"goal": "with-drawn-card"})
    driver.click("next")
    assert "2 of 2" in words_on(driver.page)
    driver.app.projector = True
    driver.click("language")
    assert driver.page.speech.startswith("Slik vinner du. ") and "5 av 7" in words_on(driver.page)


def test_a_click_on_a_section_reads_it_aloud(rules, monkeypatch):
    said = []
    monkeypatch.setattr(Narrator, "on", True)
    monkeypatch.setattr(Narrator, "say", lambda voice, sentence: said.append(sentence))
    driver = rules()
    driver.click(("section", 1))
    assert said[0].startswith("The deal. ") and said[-1].startswith("Your turn. ")


def test_saving_gives_a_page_to_print_says_where_and_never_overwrites(rules, documents):
    documents.mkdir()
    (documents / "Rules for Rummy.html").write_text("mine")
    driver = rules(players=4)
    driver.key_to("save")
    assert (documents / "Rules for Rummy.html").read_text("utf-8") == "mine"
    assert "“Rules for Rummy-2.html”" in driver.page.speech and str(documents) in driver.page.speech
    assert_told_whole(driver, driver.page.speech.splitlines()[0], "Rules for Rummy-2.html", str(documents))
    assert "Deal 7 cards each" in (documents / "Rules for Rummy-2.html").read_text("utf-8")
    assert not driver.page.find("open"), "a child is not led out to a browser"


def test_a_folder_that_cannot_be_made_is_explained(rules, documents, lang):
    documents.write_text("not a folder")
    driver = rules()
    driver.click("save")
    assert str(documents) in driver.page.speech
    assert {"en": "is in the way", "nb": "er i veien"}[lang] in driver.page.speech
    assert_told_whole(driver)


def test_a_full_disk_is_explained_and_leaves_no_half_of_a_page(rules, documents, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    driver = rules()
    monkeypatch.setattr(Path, "write_bytes", full)
    driver.click("save")
    assert "The disk is full." in driver.page.speech
    assert list(documents.iterdir()) == []
