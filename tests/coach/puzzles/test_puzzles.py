from datetime import date, timedelta

import pytest

from tutor.coach.puzzles.family import LEVELS
from tutor.coach.puzzles.puzzle import PuzzleId, family_of, make_puzzle, puzzle_of_the_day, winning_line
from tutor.rules.games import GAMES
from tutor.rules.moves import Draw
from tutor.rules.notation import read_move
from tutor.rules.position import read_position, write_position


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_a_puzzle_is_a_real_position_of_its_level_that_is_won_in_this_turn(game, level):
    puzzles = [make_puzzle(PuzzleId(game, level, seed)) for seed in (0, 1)]
    assert puzzles[0] != puzzles[1]
    for puzzle in puzzles:
        state = read_position(write_position(puzzle.state))
        assert family_of(state.game).level(state) == level
        for move in puzzle.solution:
            assert state.actor == 0 and move != Draw()
            state = state.game.play(state, read_move(str(move)))
        assert state.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("game", "hand", "table", "level"),
    [
        ("rummikub", "4R", ["1R 2R 3R"], 1),
        ("rummikub", "4R 9R 9B 9K", ["1R 2R 3R"], 2),
        ("rummikub", "4B 4K", ["1R 2R 3R 4R"], 3),
        ("rummikub", "2Y 4Y", ["3R 3B 3K 3Y", "7R 8R 9R"], 3),
        ("rummikub", "3B", ["3R 4R 5R 6R", "3K 4K 5K 6K"], 4),
        ("rummikub", "5R", ["1R 1B 1K", "2R 2B 2K", "3R 3B 3K", "4R 4B 4K"], 4),
        ("basic", "4H KS", ["5H 6H 7H"], 1),
        ("basic", "4H 9C 9D 9S KS", ["5H 6H 7H"], 2),
        ("basic", "8H 8C 8D 8S 9H KS", ["5H 6H 7H"], 3),
    ],
)
def test_the_level_is_that_of_the_easiest_win(game, hand, table, level):
    turn = {"down": [1]} if game == "rummikub" else {"phase": "play"}
    state = read_position(
        {"game": game, "hands": [hand, "13K" if "down" in turn else "2C"], "table": table, **turn}
    )
    assert family_of(state.game).level(state) == level


def test_nobody_begins_with_a_hand_that_has_won_already():
    for seed in range(60):
        state = make_puzzle(PuzzleId("kids", 1, seed)).state
        assert all(state.game.arrange(hand).loose for hand in state.hands)


def test_there_is_no_line_where_there_is_no_win():
    position = {"game": "basic", "hands": ["4H KS QD", "2C"], "table": ["5H 6H 7H"], "phase": "play"}
    assert winning_line(read_position(position)) is None


@pytest.mark.parametrize(
    ("game", "hand"),
    [
        ("kids", "7C 7H 8D 8H 9C 9H 10C 10D 10H 10S"),
        ("basic", "5C 5H 6C 6D 6H 6S 7S 8S 9S"),
        ("gin", "2C 2S 3C 3S 4C 4H 5C 5D 5H 5S"),
        ("liverpool", "5C 7C 8C 9C 9D 9H JD QD KC JO"),
        ("rummikub", "2K 3R 4B"),
    ],
)
def test_a_seed_gives_the_same_puzzle_on_every_python(game, hand):
    assert write_position(make_puzzle(PuzzleId(game, 4, 20270517)).state)["hands"][0] == hand


def test_every_day_has_its_own_puzzle_and_the_games_take_turns():
    days = [puzzle_of_the_day(date(2027, 5, 17) + timedelta(days)) for days in range(7)]
    assert {day.game for day in days} == set(GAMES)
    assert [(day.level, day.seed) for day in days[::3]] == [(3, 20270517), (4, 20270520), (5, 20270523)]
