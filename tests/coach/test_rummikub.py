from dataclasses import replace
from functools import cache

import pytest

from tutor.cards.card import JOKER, shuffled, without
from tutor.cards.meld import Kind
from tutor.cards.notation import read_cards, write_cards
from tutor.cards.tile_steps import small_steps, tiles_of
from tutor.coach.advice import Strength
from tutor.coach.rummikub.reasons import TileWhy
from tutor.coach.rummikub.strategy import STRATEGY
from tutor.rules import tile_turn
from tutor.rules.game import State
from tutor.rules.moves import Draw, Pass, Table
from tutor.rules.notation import read_move
from tutor.rules.position import read_position
from tutor.rules.view import view_of


def seen(rack, table="", **more):
    position = {"game": "rummikub", "hands": [rack, "1Y"], "down": [1, 2], **more}
    return view_of(read_position(position | ({"table": table.split("/")} if table else {})))


def rows(state):
    return tuple(meld.cards for meld in state.table)


@cache
def turns():
    """Each state of some rounds between all strengths, with the strength to act and its move."""
    found = []
    for seed in range(3):
        state = read_position({"game": "rummikub", "players": 2 + seed % 3, "seed": seed})
        while not state.over:
            strength = Strength(1 + (seed + state.turn) % 3)
            move = STRATEGY.choose(view_of(state), strength, seed)
            found.append((state, strength, move))
            state = state.game.play(state, move)
            assert isinstance(state, State), move
    return found


def check_reason(state, advice):
    reason, after = advice.reason, state.game.play(state, advice.move)
    assert isinstance(after, State), advice
    if not isinstance(advice.move, Table):
        assert list(state.game.legal_moves(state)) == [advice.move]
        assert (reason.why is TileWhy.PASS) == (not state.stock)
        if reason.why in (TileWhy.NO_MELD, TileWhy.TOO_LOW):
            assert state.turn not in state.down
            assert bool(state.game.arrange(state.hand).melds) == (reason.why is TileWhy.TOO_LOW)
            assert reason.number < 30 and not without(reason.cards, state.hand)
        return
    assert sorted(reason.cards) == sorted(without(state.hand, after.hands[state.turn]))
    old, new = rows(state), rows(after)
    broken = [row for row in old if all(without(row, other) for other in new)]
    assert after.over == (reason.why is TileWhy.GO_OUT)
    match reason.why:
        case TileWhy.OPEN:
            assert reason.number == state.game.running_sum(state, state.turn, new).total >= 30
        case TileWhy.ADD:
            assert reason.among in old and sorted(reason.among + reason.cards) in map(sorted, new)
        case TileWhy.RUN | TileWhy.GROUP:
            assert new == (*old, reason.cards)
            assert (after.table[-1].kind is Kind.RUN) == (reason.why is TileWhy.RUN)
        case TileWhy.SEVERAL:
            assert len(reason.cards) > 1 and not broken
        case TileWhy.SPLIT:
            assert state.table[old.index(reason.among)].kind is Kind.RUN
            assert new.count(reason.among) < old.count(reason.among)
        case TileWhy.USE_JOKER:
            assert JOKER in reason.among and new.count(reason.among) < old.count(reason.among)
        case TileWhy.BORROW:
            assert any(not without(reason.among, row) and new.count(row) < old.count(row) for row in old)
        case TileWhy.REARRANGE:
            assert any(step.source is not None for step in small_steps(old, new))


@pytest.mark.thorough
@pytest.mark.thorough
def test_hints_are_legal_and_their_reasons_are_true():
    for state, _, _ in turns()[::2]:
        best, simplest = STRATEGY.advise(view_of(state)), STRATEGY.simplest(view_of(state))
        check_reason(state, best)
        check_reason(state, simplest)
        assert isinstance(best.move, Table) == isinstance(simplest.move, Table)
        assert STRATEGY.slip(view_of(state), best.move) is None


def test_hints_do_not_change_when_the_hidden_tiles_are_shuffled():
    for state, strength, _ in turns()[::14]:
        hidden = shuffled(view_of(state).unseen(), 1)
        hands = []
        for seat, hand in enumerate(state.hands):
            hands.append(hand if seat == state.turn else hidden[: len(hand)])
            hidden = hidden if seat == state.turn else hidden[len(hand) :]
        answers = []
        for view in (view_of(state), view_of(replace(state, hands=tuple(hands), stock=hidden))):
            tile_turn._best.cache_clear()
            answers.append((STRATEGY.advise(view), STRATEGY.choose(view, strength, 3)))
        assert answers[0] == answers[1]


def test_the_weaker_players_find_a_rearrangement_only_some_of_the_time():
    view = seen("4B 4Y 13K", "1R 2R 3R 4R")

    def found(strength):
        return sum(isinstance(STRATEGY.choose(view, strength, seed), Table) for seed in range(100))

    assert 40 < found(Strength.GENTLE) < found(Strength.STEADY) < found(Strength.SHARP) == 100


def test_the_gentlest_sometimes_overlooks_a_play():
    gentle = [(state, move) for state, strength, move in turns() if strength is Strength.GENTLE]
    assert any(move == Draw() and len(list(state.game.legal_moves(state))) > 1 for state, move in gentle)


def test_what_a_slip_says_could_be_played_can_be_played():
    slips = [(state, STRATEGY.slip(view_of(state), move)) for state, _, move in turns()[::5]]
    assert any(slip for _, slip in slips)
    for state, slip in slips:
        if slip:
            check_reason(state, slip.better)
            assert sorted(slip.reason.cards) == sorted(slip.better.reason.cards)


@pytest.mark.parametrize(
    ("view", "why"),
    [
        (seen("4R", "1R 2R 3R"), TileWhy.GO_OUT),
        (seen("4R 13K", "1R 2R 3R"), TileWhy.ADD),
        (seen("4R 5R 6R 13K"), TileWhy.RUN),
        (seen("4R 4B 4K 13K"), TileWhy.GROUP),
        (seen("4R 7R 7B 7K 13K", "1R 2R 3R"), TileWhy.SEVERAL),
        (seen("6B 13K", "4B 5B 6B 7B 8B"), TileWhy.SPLIT),
        (seen("5K 6K 13R", "4R 4B 4Y 4K"), TileWhy.BORROW),
        (seen("4R 9B 10B 13K", "3R JO 5R"), TileWhy.USE_JOKER),
        (seen("4Y 13K", "1R 2R 3R 4R / 4B 5B 6B 7B"), TileWhy.REARRANGE),
        (seen("13K", "1R 2R 3R"), TileWhy.NOTHING_FITS),
        (seen("10R 10B 10K 2R", down=[]), TileWhy.OPEN),
        (seen("9R 9B 9K 4R", "1R 2R 3R", down=[2]), TileWhy.TOO_LOW),
        (seen("9R 9B 4R", down=[]), TileWhy.NO_MELD),
        (seen("13K", rest="out"), TileWhy.PASS),
    ],
)
def test_the_reason_names_the_kind_of_play(view, why):
    advice = STRATEGY.advise(view)
    assert advice.reason.why is why
    check_reason(view.imagined(), advice)
    assert (advice.move == Pass()) == (why is TileWhy.PASS)


@pytest.mark.parametrize(
    ("view", "move", "verdict"),
    [
        (seen("4R 5R", "1R 2R 3R"), "table 1R 2R 3R 4R", (TileWhy.COULD_GO_OUT, True)),
        (seen("10R 10B 10K 2R", down=[]), "draw", (TileWhy.COULD_OPEN, True)),
        (seen("4R 13K", "1R 2R 3R"), "draw", (TileWhy.COULD_PLAY, True)),
        (seen("6B 13K", "4B 5B 6B 7B 8B"), "draw", (TileWhy.COULD_PLAY, False)),
        (seen("4R 7R 7B 7K 13K", "1R 2R 3R"), "table 1R 2R 3R 4R", (TileWhy.COULD_PLAY_MORE, False)),
        (seen("4R 13K", "1R 2R 3R / 4B 4Y 4K"), "table 1R 2R 3R / 4B 4Y 4K 4R", None),
        (seen("JO 13K 9B", "1R 2R 3R"), "draw", None),
        (seen("13K", "1R 2R 3R"), "draw", None),
    ],
)
def test_only_a_missed_win_or_a_plain_play_is_a_blunder(view, move, verdict):
    slip = STRATEGY.slip(view, read_move(move))
    assert (slip and (slip.reason.why, slip.blunder)) == verdict


def test_the_first_hint_is_one_tile_when_the_best_play_is_more():
    view = seen("4R 7R 7B 7K 13K", "1R 2R 3R")
    assert STRATEGY.simplest(view).reason.cards == read_cards("4R")
    assert len(tiles_of(STRATEGY.advise(view).move.melds)) == 7


def test_groups_are_melds_and_pairs_with_no_tile_in_two():
    groups = STRATEGY.groups(seen("1R 2R 3R 3R 9B 9K 9K 12Y 13Y 6R"))
    assert [(write_cards(group.cards), group.complete) for group in groups] == [
        ("1R 2R 3R", True),
        ("12Y 13Y", False),
        ("9B 9K", False),
    ]


def test_the_first_hint_differs_from_the_best_only_if_it_is_easier():
    views = [view_of(state) for state, _, _ in turns()[::2]]
    for view in (seen("JO 9K 10K 13B 13Y 2B", down=[]), *views):
        best, simplest = STRATEGY.advise(view), STRATEGY.simplest(view)
        if best != simplest:
            first, second = (
                (len(small_steps(rows(view.seen), each.move.melds)), len(each.reason.cards))
                for each in (simplest, best)
            )
            assert first < second
