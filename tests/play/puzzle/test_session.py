from datetime import date

import pytest

from tutor.cards.notation import read_cards
from tutor.coach.puzzles.puzzle import Puzzle, PuzzleId, make_puzzle, winning_line
from tutor.play.players import LEARNER, around, names_of
from tutor.play.puzzle.attempt import PuzzleAttempt
from tutor.play.puzzle.session import ANOTHER, PuzzleSession
from tutor.play.puzzle_results import PuzzleResults, Solved
from tutor.play.record import Record
from tutor.play.scene import Mood
from tutor.rules.games import GAMES
from tutor.rules.moves import Discard, Draw, Knock, Take
from tutor.rules.notation import read_move
from tutor.rules.position import read_position

SUNDAY = date(2027, 5, 23)


class Results(Record):
    def __init__(self):
        self.solved, self.ratings = [], []

    def solved_puzzle(self, solved):
        self.solved.append(solved)

    def puzzle_rating(self, game, rating):
        self.ratings.append(rating)


def begin(game, level=None, seed=0, record=None, **results):
    session = PuzzleSession(game, seed, PuzzleResults(**results), record or Record(), level=level)
    session.tick()
    return session


def solve(session):
    for move in winning_line(session.scene().state):
        session.move(move)
    return session.scene()


def go_on(session):
    session.go_on()
    session.tick()


def attempt(game, hand, table, level=3):
    turn = {"down": [1], "hands": [hand, "13K"]} if game == "rummikub" else {"phase": "play"}
    state = read_position({"game": game, "hands": [hand, "2C"], "table": table, **turn})
    return PuzzleAttempt(Puzzle(state, ()), level, Record(), lambda: names_of(around(LEARNER, 2)))


def play(attempt, *moves):
    for move in moves:
        attempt.move(read_move(move))


@pytest.mark.parametrize(
    "line",
    [
        ("meld 8H 8C 8D 8S", "discard KS"),
        ("add 8H to 1", "meld 8C 8D 8S", "discard KS"),
        ("meld 8H 8C 8D", "add 8S to 2", "discard KS"),
    ],
)
def test_any_winning_line_counts(line):
    puzzle = attempt("basic", "8H 8C 8D 8S KS", ["5H 6H 7H"])
    play(puzzle, *line)
    assert (puzzle.state.over, puzzle.misses) == (True, 0)


def test_a_line_that_fails_is_played_to_its_end_and_then_the_cards_come_back():
    puzzle = attempt("basic", "8H 8C 8D 8S 9H KS", ["5H 6H 7H"])
    play(puzzle, "meld 8H 8C 8D 8S")
    assert puzzle.remark is None
    puzzle.hint(without_words=False)
    assert "Undo" in puzzle.remark.speech()
    play(puzzle, "discard KS")
    assert (puzzle.remark.faults, len(puzzle.state.hand), puzzle.misses) == (read_cards("9H"), 6, 1)


def test_a_discard_too_early_keeps_what_has_been_laid():
    puzzle = attempt("basic", "4H 9C 9D 9S KS", ["5H 6H 7H"])
    play(puzzle, "meld 9C 9D 9S", "discard KS")
    assert (puzzle.remark.mood, puzzle.state.hand) == (Mood.OOPS, read_cards("4H KS"))


def test_the_hint_goes_on_from_the_tiles_that_the_child_has_moved():
    puzzle = attempt("rummikub", "4B 4K", ["1R 2R 3R 4R", "4Y 5Y 6Y 7Y"])
    for moved, left in (("4R", ("1R 2R 3R", "4Y 5Y 6Y 7Y")), ("4Y", ("1R 2R 3R 4R", "5Y 6Y 7Y"))):
        for _ in range(4):
            puzzle.hint(False, tuple(map(read_cards, (*left, f"{moved} 4B"))))
        assert puzzle.remark.arrow_goes_on
        assert sorted(read_cards(f"{moved} 4B 4K")) in map(sorted, puzzle.remark.arrow.melds)


@pytest.mark.parametrize("game", GAMES)
def test_drawing_a_hidden_card_is_explained_and_not_done(game, lang):
    session = begin(game, 1)
    before = session.scene().state
    session.move(Draw())
    assert (session.scene().mood, session.scene().state) == (Mood.OOPS, before)


@pytest.mark.parametrize("level", [1, 4])
@pytest.mark.parametrize("game", ["kids", "gin"])
def test_a_last_card_is_right_exactly_when_the_rules_give_the_round(game, level):
    session = begin(game, level)
    session.move(Take())
    state = session.scene().state
    for card in state.hand:
        after = state.game.play(state, state.game.closing(card))
        wins = getattr(after, "over", False) and after.outcome.winners == (0,)
        for move in (Discard(card), Knock(card))[: 1 + (game == "gin")]:
            puzzle = PuzzleAttempt(Puzzle(state, ()), level, Record(), lambda: session.scene().names)
            puzzle.move(move)
            assert puzzle.state.over if wins else (puzzle.state == state and puzzle.remark.speech())


@pytest.mark.parametrize("game", GAMES)
def test_hints_begin_with_a_question_and_lead_to_the_win_and_cost_no_gems(game):
    record = Results()
    session = begin(game, record=record, ratings={game: 3})
    session.hint()
    assert session.scene().arrow is None
    while not session.scene().go_on:
        for _ in range(4):
            session.hint()
        session.move(session.scene().arrow)
    assert (record.solved, record.ratings) == ([Solved(game, 3)], [2])


def test_the_level_follows_how_the_child_does():
    session, levels = begin("kids"), []
    for misses in (0, 0, 1, 2, 3, 0, None):
        levels.append(session.playing.level)
        if misses is None:
            session.command(ANOTHER)
            break
        for _ in range(misses):
            session.move(Discard(session.scene().state.hand[0]))
        solve(session)
        go_on(session)
    assert (*levels, session.playing.level) == (1, 2, 2, 3, 3, 2, 3, 2)


def test_a_level_that_was_asked_for_stays_and_leaves_the_childs_own_alone():
    record = Results()
    session = begin("basic", 2, seed=7, record=record, gems=4)
    assert solve(session).speech == "You solved it! You get 2 gems. Five gems make a star!"
    go_on(session)
    assert session.scene().state == make_puzzle(PuzzleId("basic", 2, 8)).state
    assert (record.ratings, session.scene().progress) == ([], (1, 5))


@pytest.mark.parametrize(("last_day", "gems"), [(0, [5]), (SUNDAY.toordinal(), [])])
def test_the_puzzle_of_the_day_gives_its_gems_once(last_day, gems):
    record = Results()
    session = PuzzleSession.of_the_day(SUNDAY, PuzzleResults(last_day=last_day), record, LEARNER)
    while not session.finished:
        session.forward()
    assert [solved.gems for solved in record.solved] == gems
