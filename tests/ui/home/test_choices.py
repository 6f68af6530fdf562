import pygame
import pytest

from tests.ui.fit import EVERY_WAY, faults, faults_every_way, laid_out, poor_contrast
from tests.ui.home.ways import as_adult
from tests.ui.player import Hands
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.play.practice.match import Match
from tutor.play.practice.setup import Help, Setup
from tutor.rules.games import GAMES
from tutor.rules.view import view_of
from tutor.ui.dialogs import Dialog
from tutor.ui.home.screen import HomeScreen
from tutor.ui.metrics import Metrics


def assert_every_page_fits(screen):
    for metrics in EVERY_WAY:
        while earlier := laid_out(screen, metrics).find("previous"):
            earlier.action()
        while True:
            page = laid_out(screen, metrics)
            assert faults(page) == [], metrics
            if not (later := page.find("next")):
                break
            later.action()
    assert poor_contrast(laid_out(screen, Metrics((1024, 768), projector=True))) == []


def test_one_click_deals_the_usual_match_to_the_child(home):
    home.store.rename_child(home.store.child, "Åse")
    home.click("practice")
    home.click("play")
    setup = home.screen.session.setup
    assert (setup.game, [player.name for player in setup.players]) == ("kids", ["Åse", "Mikkel"])


def test_choices_reach_the_table_and_are_remembered(home):
    for key in (
        *("practice", ("course", "basic")),
        *("players", ("count", 4), (1, None), (3, Strength.SHARP), "back"),
        *("house-rules", ("decks", "2"), "back"),
        *("help", ("help", Help.ALONE), "play"),
    ):
        home.click(key)
    setup = home.screen.session.setup
    assert [seat.strength for seat in setup.seats] == [None, None, Strength.GENTLE, Strength.SHARP]
    assert (setup.rules.options["decks"], setup.help) == ("2", Help.ALONE)
    for key in ("home", "practice", ("course", "basic"), "play"):
        home.click(key)
    again = home.screen.session.setup
    assert (again.seats, again.options) == (setup.seats, setup.options)


def test_liverpool_starts_at_any_round(home):
    for key in ("practice", ("course", "liverpool"), "house-rules", ("round", 7), "back", "play"):
        home.click(key)
    assert home.screen.table_input.scene().state.round == 7


def test_a_match_goes_on_after_a_restart(home, start):
    for key in ("practice", ("course", "gin"), "play"):
        home.click(key)
    hands = Hands(home)
    hands.wait()
    hands.move(coach.advise(view_of(hands.scene.state)).move)
    again = start(HomeScreen)
    again.click("practice")
    assert faults_every_way(again.screen) == []
    again.press(pygame.K_RETURN)
    assert again.screen.table_input.scene().state == hands.scene.state


def test_a_damaged_match_is_told_of_and_a_new_one_can_be_played(home):
    home.store.progress.save_match(1, "{")
    home.store.progress.save_setup("{")
    home.click("practice")
    assert isinstance(home.screen, Dialog)
    home.click("close")
    home.click("play")
    assert home.screen.session.setup.game == "kids"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_every_option_is_offered_and_fits(home, game, lang):
    home.click("practice")
    home.click(("course", game))
    practice = home.screen
    practice.change(practice.setup.with_players(GAMES[game].players[-1]))
    assert_every_page_fits(practice)
    for door in ("players", "help", "house-rules"):
        home.click(door)
        assert_every_page_fits(home.screen)
        home.press(pygame.K_ESCAPE)
    home.click("house-rules")
    for option in GAMES[game].offered:
        for value in option.values:
            home.click((option.name, value))
            assert practice.setup.rules.options[option.name] == value


def test_settings_are_saved(home, start):
    as_adult(home, "settings")
    for key in (("four_colours", True), ("norwegian_letters", True), ("less_motion", True), ("rate", 0.8)):
        home.click(key)
    home.click(("large_text", True))
    saved = start(HomeScreen).store.settings
    assert saved.four_colours and saved.norwegian_letters and saved.less_motion and saved.large_text
    assert saved.voice_rate == 0.8


def test_settings_fit_with_the_advice_about_a_voice(home, lang, monkeypatch):
    monkeypatch.setattr("tutor.platform.desktop.speech.speaker.Speaker.has_voice", lambda self, code: False)
    as_adult(home, "settings")
    assert_every_page_fits(home.screen)


def test_an_online_voice_is_off_and_is_offered_only_where_there_is_one(home, lang, monkeypatch):
    as_adult(home, "settings")
    assert not home.page.find(("online_voice", True))
    monkeypatch.setattr(home.desktop.speech, "has_online_voice", lambda code: True)
    home.app.refresh()
    assert not home.store.settings.online_voice
    home.click(("online_voice", True))
    assert home.store.settings.online_voice
    assert_every_page_fits(home.screen)


def save_ten_matches(store):
    """Returns their set-ups, the latest last."""
    setups = [Setup.usual(game, players=GAMES[game].players[end]) for end in (0, -1) for game in GAMES]
    for id, setup in enumerate(setups):
        seats = len(setup.seats)
        late = {"game": setup.game, "players": seats, "round": 7, "scores": [488] * seats}
        store.progress.save_match(id, Match(setup, late).to_json())
    return setups


def test_all_ten_unfinished_matches_are_offered_and_fit(home, lang):
    setups = save_ten_matches(home.store)
    home.click("practice")
    assert faults_every_way(home.screen) == []
    home.click("unfinished")
    assert_every_page_fits(home.screen)
    home.screen.pager.index = 0
    for id in reversed(range(10)):
        home.app.refresh()
        if not home.page.find(("match", id)):
            home.click("next")
        assert home.page.find(("match", id))
    home.click(("match", 0))
    assert home.screen.session.setup == setups[0]


def test_a_resumed_match_is_saved_in_its_own_place_and_a_new_one_beside_it(home):
    home.store.progress.save_match(7, Match(Setup.usual("kids")).to_json())
    for key in ("resume", "play"):
        home.app.go_home()
        home.click("practice")
        home.click(key)
        hands = Hands(home)
        hands.wait()
        hands.move(coach.advise(view_of(hands.scene.state)).move)
    _new, resumed = home.store.progress.matches()
    assert resumed.id == 7
    assert Match.from_json(resumed.text).round.plays
