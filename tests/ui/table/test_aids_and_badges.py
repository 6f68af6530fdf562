from dataclasses import replace

import pytest

from tests.play.practice.table import forward_until, setup_of, sit
from tests.ui.driver import Nowhere
from tests.ui.fit import EVERY_WAY, faults, faults_every_way, laid_out, poor_contrast
from tests.ui.table import crowds
from tutor.cards.card import pack
from tutor.play.players import PICTURES, Player
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Help
from tutor.play.record import Record
from tutor.rules.game import Did, Event, Phase
from tutor.ui.page import Picture, Text
from tutor.ui.table.memory_screen import MemoryScreen
from tutor.ui.table.screen import TableScreen


def at_table(start, session):
    driver = start(Nowhere)
    driver.draws = False
    driver.app.open(TableScreen(driver.app, session))
    return driver


def texts(page):
    return [item for item in page.items if isinstance(item, Text)]


def test_the_aids_open_from_the_table_and_go_with_the_help(start):
    driver = at_table(start, sit("basic", ["2C 5D", "3C 6D"], help=Help.WATCH, discard="7H 2S"))
    driver.click("memory")
    assert driver.page.speech == "The discard pile holds [2S] and [7H]."
    for key in ("back", "more", ("command", "help")):
        driver.click(key)
    assert not driver.page.find("memory")
    driver.click("more")
    assert not driver.page.find("memory")


def test_the_youngest_have_the_aids_only_in_the_menu(start):
    driver = at_table(start, sit("kids", ["2C 5D 9S", "3C 6D KS"], help=Help.LEAD, discard="7H"))
    assert not driver.page.find("memory")
    driver.click("more")
    driver.click("memory")
    assert isinstance(driver.screen, MemoryScreen)


def test_the_aids_fit_after_a_long_round_for_six(start, lang):
    cards = pack(jokers=2)
    log = tuple(
        Event(did, seat, (card,))
        for seat in range(6)
        for did, some in ((Did.DISCARDED, cards[20:]), (Did.TOOK, cards[:14]), (Did.LAID, cards[:3]))
        for card in some
    )
    state = replace(crowds.liverpool(), log=log, discard=cards + cards[:20], down=frozenset(), refills=1)
    driver = at_table(start, crowds.Sandbox(state, memory_aids=True))
    assert faults_every_way(driver.screen) == []
    driver.click("memory")
    assert faults_every_way(driver.screen) + poor_contrast(driver.page) == []


@pytest.mark.parametrize("people", [2, 3, 6])
def test_people_with_no_names_can_be_told_apart(start, lang, people):
    players = tuple(Player("", picture) for picture in PICTURES[:people])
    hands = [f"{rank}C {rank}D" for rank in range(2, 2 + people)]
    session = crowds.Sandbox({"game": "basic", "hands": hands}, players=players, curtain=True)
    screen = at_table(start, session).screen
    for metrics in EVERY_WAY:
        page = laid_out(screen, metrics)
        shown = {" ".join("".join(map(str, line)) for line in text.paragraph.lines) for text in texts(page)}
        assert shown >= set(session.scene().names.names), metrics
        assert faults(page) == [], metrics


@pytest.mark.parametrize("dealer", range(6))
@pytest.mark.sweep
def test_the_dealers_mark_is_in_plain_view_at_a_full_table(start, dealer):
    app, state = start(Nowhere).app, crowds.liverpool()
    screen, other = (
        TableScreen(app, crowds.Sandbox(replace(state, dealer=seat))) for seat in (dealer, (dealer + 1) % 6)
    )
    for metrics in EVERY_WAY:
        page, usual = laid_out(screen, metrics), laid_out(other, metrics).items
        face = screen.layout.face_rects[dealer]
        new = (item for item in page.items if isinstance(item, Picture) and item not in usual)
        *_, mark = (item.rect for item in new if item.rect.colliderect(face) and item.rect.width < face.width)
        assert metrics.window.contains(mark), metrics
        assert mark.width >= metrics.px(16), metrics
        covers = [each.rect for each in (*screen.layout.placed.values(), *texts(page))]
        assert not any(map(mark.colliderect, covers)), metrics


def test_the_sum_under_the_rack_is_never_another_players(start):
    session = PracticeSession(setup_of("rummikub", 2, seed=3), Record())
    forward_until(session, lambda scene: scene.state.phase is Phase.PLAY)
    driver, sums = at_table(start, session), set()
    while not (1 in driver.screen.table_input.scene().state.down and session.scene().acting):
        if driver.screen.table_input.scene().acting:
            driver.click(session.scene().state.game.answers(session.scene().state)[0])
        driver.frame(0.5)
        sums |= {text.sentence for text in texts(driver.page) if text.sentence.startswith("Opening")}
    assert sums == {"Opening: 0  ·  You need 30."}
