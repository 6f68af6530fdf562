from dataclasses import replace

import pytest

from tests.ui import fit
from tests.ui.player import Hands
from tutor.play.ladder.record import RUNGS, Rung, Score
from tutor.play.ladder.speech import style_at
from tutor.play.practice.challenge import challenge
from tutor.play.practice.match import Match
from tutor.play.practice.setup import Help
from tutor.play.rewards import Reward, RewardKind
from tutor.progress.store import Store
from tutor.progress.transfer.merge import merge, profiles
from tutor.rules.game import Length
from tutor.rules.notation import read_move
from tutor.ui.album.celebration import Celebration
from tutor.ui.home.ladder.screen import LadderScreen
from tutor.ui.metrics import Metrics

FOX, HARE = Rung("kids", "fox"), Rung("kids", "hare")


def click(driver, *keys):
    for key in keys:
        driver.click(key)


@pytest.mark.parametrize("way", [("ladder", "play"), ("play",)])
def test_a_won_match_gives_a_trophy_and_the_next_animal(home, way):
    progress, hands = home.store.progress, Hands(home)
    setup = replace(challenge(FOX), length=Length(target=1))
    position = {"game": "kids", "options": {"deal": "7"}, "stock": "7D 2C", "discard": "QC"}
    position["hands"] = ["7H 7S 7C 2H 3H 4H KS", "AS 3S 5S 9S JD KD 5C"]
    progress.save_match(5, Match(setup, position).to_json())
    click(home, *way)
    for move in ("draw", "discard KS"):
        hands.move(read_move(move))
    while hands.at_table:
        home.screen.controller.forward()
        home.frame(2)
    home.frame()
    assert isinstance(home.screen, Celebration)
    assert home.screen.rewards[-1] == Reward(RewardKind.TROPHY, "kids/fox")
    home.frame(1)
    home.click("accept")
    home.frame()
    assert home.screen.rung == HARE
    assert home.page.speech.startswith("Next is Hanna.")
    assert progress.ladder().scores == {FOX: Score(1, 0)}
    assert not progress.matches()


def test_any_animal_can_be_met_with_the_help_that_was_chosen(home):
    click(home, "ladder", ("course", "gin"), Rung("gin", "elk"), "help", ("help", Help.ALONE), "back")
    click(home, "chest", ("tab", RewardKind.TROPHY), Reward(RewardKind.TROPHY, "gin/otter"), "play")
    setup = home.screen.session.setup
    assert (setup.rung, setup.help) == (Rung("gin", "otter"), Help.ALONE)


def test_the_record_and_the_trophies_travel_without_doubling(tmp_path):
    school, house = Store.open(tmp_path / "school"), Store.open(tmp_path / "house")
    school.progress.count_challenge(FOX, True)
    merge(house, profiles(school))
    house.progress.count_challenge(FOX, False)
    house.progress.count_challenge(HARE, True)
    school.progress.count_challenge(FOX, False)
    for _twice in range(2):
        merge(school, profiles(house))
        merge(house, profiles(school))
    for store in (school, house):
        assert store.progress.ladder().scores == {FOX: Score(1, 2), HARE: Score(1, 0)}
        assert [reward.name for reward in store.progress.earnings().earned()] == ["kids/fox", "kids/hare"]
        store.close()


@pytest.mark.parametrize(("language", "size"), [("en", (768, 1024)), ("nb", (800, 600))])
def test_every_style_and_tip_fits(home, language, size):
    home.app.use_language(language)
    rungs = {style_at(rung): rung for rung in RUNGS}.values()
    for rung in rungs:
        home.store.progress.count_challenge(rung, won=False)
    screen = LadderScreen(home.app, "kids")
    for screen.rung in rungs:
        assert not fit.faults_every_way(screen, [Metrics(size, large_text=True)])
    if language == "nb":
        assert not fit.faults_every_way(screen, [way for way in fit.EVERY_WAY if not way.projector])
