import pytest

from tests.play.practice.table import Notebook, commands, forward_until, play, setup_of, sit, wait
from tutor.cards.notation import read_cards
from tutor.coach import coach
from tutor.lessons.signs import Sign
from tutor.play.practice import recap
from tutor.play.practice.session import PracticeSession
from tutor.play.record import Record
from tutor.play.scene import Mood, Number
from tutor.rules.game import Length


def gone_out(record=None):
    session = sit("basic", ["4H 5H 6H", "KS 7D 3C AD"], record, phase="play", rounds=2)
    play(session, "meld 4H 5H 6H")
    return session


def test_the_result_the_sum_the_sheet_and_praise_come_before_the_next_round():
    record = Notebook()
    session = gone_out(record)
    assert (session.scene().mood, record.rounds) == (Mood.CHEER, [("basic", True)])
    session.go_on()
    assert session.scene().sum.total == 21
    session.go_on()
    assert session.scene().sheet.rows == (("Round 1", (21, 0)), ("In all", (21, 0)))
    assert session.scene().speech == "You get 21 points. You are in the lead!"
    session.go_on()
    assert "[4H] [5H] [6H]" in session.scene().speech
    assert session.scene().go_on == "Next round"
    session.go_on()
    assert (session.scene().state.round, session.scene().state.dealer) == (2, 0)


def test_the_child_may_do_the_sum_without_having_been_told_the_total():
    record = Notebook()
    session = gone_out(record)
    assert "21" not in session.scene().speech
    session.command("count")
    assert session.scene().question == Number()
    assert "21" not in session.scene().speech
    session.answer(20)
    assert "10 + 7" in session.scene().speech
    assert record.mistakes == ["count-points"]
    session.answer(21)
    assert (session.scene().question, session.scene().mood) == (None, Mood.HAPPY)


def test_gins_bonuses_have_a_row_so_that_the_sheet_adds_up():
    session = sit("gin", ["2H 3H 4H KS", "KH KD QC JS 10D 9C 8S 8D 7C"], phase="play")
    play(session, "knock KS")
    rows = forward_until(session, lambda scene: scene.sheet).sheet.rows
    assert [numbers for _label, numbers in rows] == [(107, 0), (125, 0), (232, 0)]


def test_a_slip_is_shown_in_its_position_and_can_be_replayed_without_touching_the_match():
    record = Notebook()
    hands = ["2H 3H 4H 9S 9D 9C KS", "3C 4C 5C JH JS JD"]
    session = sit("kids", hands, record, phase="play", rounds=2)
    position = session.scene().state
    play(session, "discard 3H")
    moment = forward_until(session, lambda scene: "retry" in commands(scene))
    assert moment.state == position
    saves, rounds = list(record.saves), list(record.rounds)
    session.command("retry")
    assert play(session, "declare KS").state.outcome.winners == (0,)
    session.go_on()
    assert session.scene() == moment
    assert (record.saves, record.rounds) == (saves, rounds)


def test_a_slip_that_was_undone_is_not_brought_up():
    session = sit("kids", ["2H 3H 4H 9S 9D KC", "3C 7C 5D JH JS AD"], discard="9C")
    play(session, "take", "discard 3H")
    session.undo()
    play(session, "declare KC")
    scenes = []
    while not session.finished:
        scenes.append(session.scene())
        session.forward()
    assert not any("retry" in commands(scene) for scene in scenes)
    assert [set(scene.lit) for scene in scenes if scene.title == "Well done"] == [set(read_cards("9S 9D 9C"))]


def test_a_demonstration_waits_for_each_click_and_goes_back_across_moves():
    record = Notebook()
    session = PracticeSession(setup_of("kids").demonstration(), record)
    scenes = [wait(session)]
    while scenes[-1].title == scenes[0].title:
        assert not session.pending
        session.forward()
        scenes.append(session.scene())
    assert all(scene.open_hands and not scene.acting for scene in scenes)
    assert scenes[1].speech.startswith("Mikkel did as I said")
    for scene in reversed(scenes[:-1]):
        session.back()
        assert session.scene() == scene
    assert (record.saves, record.rounds) == ([], [])


def test_after_its_thought_neither_a_tick_nor_a_hint_nor_the_review_asks_the_coach(monkeypatch):
    session = PracticeSession(setup_of("kids", length=Length(rounds=1)), Record())
    while not session.finished:
        if think := session.thought():
            think()
        session.scene()
        with monkeypatch.context() as patch:
            patch.delattr(coach, "_strategy")
            session.hint()
            session.forward()
    assert session.scene().title == "The match is over"


@pytest.mark.parametrize(
    ("game", "hand", "moves", "praise"),
    [
        ("kids", "2H 3H 4H 9S 9D 9C KS", ["declare KS"], "you had a winning hand, and declared"),
        ("basic", "2H", ["discard 2H"], "got rid of your very last card"),
        ("kids", "2H 3H 4H 9S 6D QC KS", ["discard 3H"], "you had collected [2H] [3H] [4H]"),
        ("basic", "2H 3H 4H QC QS 9D 8D", ["discard QC"], "you had collected [2H] [3H] [4H]"),
        ("kids", "2H 3H 7C 9S 6D QC KS", ["discard 3H"], "right to the end"),
        ("kids", "2H 3H 7C 9S 6D QC", [], "before your turn came"),
    ],
)
def test_one_true_thing_is_praised_after_any_round(game, hand, moves, praise):
    other = "3C 4C 5C JH JS JD" if moves else "3C 4C 5C JH JS JD AD"
    session = sit(game, [hand, other], phase="play", turn=1 if moves else 2)
    play(session, *moves)
    assert praise in forward_until(session, lambda scene: scene.title == "Well done").speech


def test_praise_for_a_whole_hand_ticks_no_three_cards_of_it():
    session = sit("kids", ["2H 3H 4H 9S 9D 9C KS", "3C 4C 5C JH JS JD"], phase="play")
    play(session, "declare KS")
    assert forward_until(session, lambda scene: scene.title == "Well done").signs == (Sign.YES,)


def test_the_review_is_worked_out_once_however_much_the_coach_has_forgotten(monkeypatch):
    session = gone_out()
    session.thought()()
    monkeypatch.delattr(recap, "done_well")
    assert "[4H] [5H] [6H]" in forward_until(session, lambda scene: scene.title == "Well done").speech


def test_the_count_says_that_it_is_points_and_not_cards():
    session = gone_out()
    session.go_on()
    assert session.scene().speech.endswith("That makes 21 points.")


def second_look(hand, other, move):
    session = sit("basic", [hand, other], phase="play")
    play(session, move)
    return session, forward_until(session, lambda scene: "retry" in commands(scene))


def test_a_missed_win_lights_the_cards_to_begin_with():
    _session, moment = second_look("2H 3H 4H KC", "5C 6C 7C JH JS JD", "discard KC")
    assert moment.lit == read_cards("2H 3H 4H")


def test_a_discard_is_judged_also_when_a_meld_is_kept_in_hand():
    _session, moment = second_look("2H 3H 4H 9S 9D KC", "5C 6C 7C JH JS JD", "discard 9S")
    assert moment.speech == (
        "Let us go back. [9S] goes with [9D]. You have another card that fits nothing. "
        "In the round, you threw [9S]."
    )


@pytest.mark.parametrize(("move", "better"), [("meld 2H 3H 4H", True), ("discard KC", False)])
def test_another_try_is_called_better_only_if_it_mends_the_slip(move, better):
    session, _moment = second_look("2H 3H 4H 9S 6D KC", "5C 6C 7C JH JS JD", "discard 3H")
    session.command("retry")
    assert ("better" in play(session, move).speech) is better


@pytest.mark.parametrize(("rounds", "next_round"), [(3, 2), (1, 1)])
def test_the_childrens_result_runs_by_itself_to_the_trophies_and_offers_another_round(rounds, next_round):
    session = sit("kids", ["2H 3H 4H KS", "3C 9D JH"], phase="play", rounds=rounds)
    won = play(session, "discard KS")
    assert (won.mood, won.sayings) == (Mood.CHEER, ((1, "You outfoxed me!"),))
    while session.scene().goes_on_by_itself:
        session.go_on()
    last = session.scene()
    assert (last.sheet.rows, last.sheet.trophies, last.go_on) == ((("Rounds won", (1, 0)),), True, "Again?")
    session.go_on()
    assert (session.finished, session.pending, session.scene().state.round) == (False, True, next_round)


def test_a_child_who_loses_is_comforted_and_the_winner_speaks():
    scene = wait(sit("kids", ["2H 9C KS", "3C 4C 5C AD"], phase="play", turn=2))
    assert "Good try!" in scene.speech
    assert scene.sayings == ((1, "Just as I planned!"),)


def test_a_childrens_round_that_nobody_wins_shows_no_zeros():
    session = sit("kids", ["2H 9C KS", "3C 7D JH"], discard="QD", rest="out", stock="5S", refills=2, rounds=3)
    last = forward_until(session, lambda scene: scene.go_on == "Again?")
    assert (last.state.outcome.winners, last.sheet) == ((), None)
