import pytest

from tests.play.practice.table import Notebook
from tutor.cards.arrange import all_melds
from tutor.cards.card import without
from tutor.cards.meld import Kind, read_meld
from tutor.cards.refusal import Code, Refusal
from tutor.coach import coach
from tutor.coach.drills import tasks
from tutor.coach.drills.skills import Skill, skill_for, skills_of
from tutor.play.drill.mistakes import describe_mistake
from tutor.play.drill.session import DrillSession
from tutor.play.record import Record
from tutor.play.scene import Mood
from tutor.rules.games import GAMES
from tutor.rules.moves import Discard, Draw, Take
from tutor.rules.view import view_of


def drill(game, mistake, seed=0, record=None):
    session = DrillSession(game, {mistake: 1}, seed, record or Record())
    session.go_on()
    return session


def solve(session):
    while not session.scene().go_on:
        session.forward()
    return session.scene()


@pytest.mark.parametrize(("game", "skill"), [(g, s) for g in GAMES for s in skills_of(GAMES[g]())])
@pytest.mark.sweep
def test_every_skill_of_every_game_deals_tasks_that_can_be_solved_from_a_real_deck(game, skill):
    record = Notebook()
    session = drill(game, skill, record=record)
    for streak in (1, 2, 3):
        scene = session.scene()
        deck = GAMES[game]().deck(len(scene.players))
        state = scene.state
        cards = sum(scene.rows, scene.hand)
        if state:
            cards = sum((*state.hands, *(meld.cards for meld in state.table)), state.stock + state.discard)
        assert not without(cards, deck)
        assert solve(session).progress == (streak, 3)
        session.go_on()
    session.go_on()
    assert (session.finished, record.learnt, record.mistakes) == (True, [skill], [])


def test_a_miss_breaks_the_streak_and_that_task_does_not_count():
    record = Notebook()
    session = drill("basic", "count-points", record=record)
    solve(session)
    session.go_on()
    session.answer(999)
    assert (session.scene().progress, record.mistakes) == ((0, 3), ["count-points"])
    assert solve(session).progress == (0, 3)


def test_only_what_was_practised_counts_as_mastered():
    record = Notebook()
    session = DrillSession("kids", {"gap": 3, "too-much-deadwood": 9, "colour-twice": 2, "?": 1}, 0, record)
    while not session.finished:
        session.forward()
    assert record.learnt == ["gap"]


def test_with_nothing_known_a_drill_is_three_different_skills():
    session, skills = DrillSession("basic", {}, 0, Record()), set()
    session.go_on()
    while not session.finished:
        skills.add(session.skill)
        session.forward()
    assert len(skills) == 3


@pytest.mark.parametrize(
    ("game", "code"), [("kids", "gap"), ("basic", "high-ace"), ("rummikub", "colour-twice")]
)
def test_near_misses_have_the_flaw_that_the_child_overlooks_among_real_melds(game, code):
    rows = [drill(game, code, seed).scene().rows[0] for seed in range(10)]
    readings = [read_meld(row, GAMES[game]().meld_rules) for row in rows]
    assert {meld.code if isinstance(meld, Refusal) else None for meld in readings} == {code, None}


@pytest.mark.parametrize("seed", range(6))
def test_any_run_in_the_hand_is_accepted(seed):
    hand = drill("basic", "spot-run", seed).scene().hand
    for meld in all_melds(hand, GAMES["basic"]().meld_rules):
        session = drill("basic", "spot-run", seed)
        session.answer(meld.cards)
        assert (meld.kind, session.scene().mood) == (Kind.RUN, Mood.HAPPY)


@pytest.mark.parametrize("game", ["kids", "basic", "gin", "liverpool"])
@pytest.mark.parametrize("skill", ["choose-draw", "choose-discard"])
@pytest.mark.sweep
def test_a_choice_is_wrong_only_if_the_coach_can_say_why(game, skill):
    state = drill(game, skill).scene().state
    for move in (Draw(), Take()) if skill == "choose-draw" else map(Discard, state.hand[:4]):
        session = drill(game, skill)
        session.move(move)
        assert (session.scene().mood is Mood.OOPS) is bool(coach.slip(view_of(state), move))


def test_a_good_discard_is_told_why():
    assert solve(drill("kids", "choose-discard")).speech == "Good choice! You can do without that card."


def test_after_its_thought_no_task_is_left_to_make(monkeypatch):
    session, hands = DrillSession("gin", {"choose-discard": 1}, 0, Record()), set()
    while not session.finished:
        if think := session.thought():
            think()
        with monkeypatch.context() as patch:
            patch.delattr(tasks, "Dealer")
            session.forward()
        if session.scene().acting:
            hands.add(session.scene().state.hand)
    assert len(hands) == 3


def test_every_mistake_has_words_and_a_drill(lang):
    for code in (*Code, *Skill):
        assert describe_mistake(code) != code
        assert any(skill_for(code, game()) for game in GAMES.values())


def on_topic(game, topic, seed=0):
    session = DrillSession(game, {}, seed, Record(), topic=topic)
    session.go_on()
    return session


def test_a_contract_is_pictured_by_each_kind_of_meld_that_it_needs():
    scene = on_topic("liverpool", Skill.CONTRACT).scene()
    assert set(map(str, scene.signs)) == {kind.value for kind in scene.state.game.contract(scene.state.round)}


def test_the_hints_for_rearranging_light_the_table_and_give_one_step_at_a_time():
    session = on_topic("rummikub", Skill.REARRANGE)
    session.hint()
    session.hint()
    scene = session.scene()
    assert scene.lit and not without(scene.lit, sum((meld.cards for meld in scene.state.table), ()))
    session.hint()
    assert session.scene().speech == "One step at a time."
