import json

import pytest
from click.testing import CliRunner

from tutor.cli.main import main
from tutor.rules.games import GAMES


def run(*words, **how):
    return CliRunner().invoke(main, words, **how)


@pytest.mark.parametrize("game", GAMES)
def test_judge_gives_the_round_to_seat_1_for_the_printed_solution(game):
    puzzle = json.loads(run("puzzle", game, "--level", "3", "--seed", "-5", "--json").stdout)
    line = json.dumps({**puzzle["position"], "moves": puzzle["solution"]})
    verdict = json.loads(run("judge", input=line).stdout)
    assert (verdict["refused"], verdict["winners"]) == (None, [1])


@pytest.mark.parametrize("words", [["poker"], ["gin", "--level", "6"], ["gin", "--seed", "9" * 40]])
def test_a_bad_argument_is_named(words):
    result = run("puzzle", *words, "--json")
    assert result.exit_code and words[-1][:5] in result.stderr and not result.stdout
