"""Gin beside OpenSpiel: least deadwood, and matches against its simple bot under our rules."""

import time

from tests.cards.gin_hands import dense_hand, random_hand
from tutor.cards.card import Card, pack, without
from tutor.cards.deadwood import least_deadwood
from tutor.coach.advice import Strength
from tutor.coach.gin.strategy import STRATEGY
from tutor.rules.game import Phase
from tutor.rules.gin import KNOCK_LIMIT, Gin
from tutor.rules.match import dealt, match_winners, new_round, next_round
from tutor.rules.moves import Discard, Draw, Knock, Take
from tutor.rules.view import view_of

GAME = Gin()
FIRST_SEED = 1_000_000  # the strategy was not tuned on these deals
THEIR_CARDS = [Card(rank, suit) for suit in "SCDH" for rank in range(1, 14)]
THEIR_NUMBER = {card: number for number, card in enumerate(THEIR_CARDS)}


class SimpleBot:
    """OpenSpiel's bot looks only at its hand and the top discard, so it is dealt those for each move."""

    def __init__(self):
        import pyspiel

        self.actions = pyspiel.gin_rummy
        game = pyspiel.load_game("gin_rummy")
        self.blank = game.new_initial_state()
        self.bot = pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 0)

    def __call__(self, view):
        seen, hand = view.seen, view.hand
        if seen.phase is Phase.LAY_OFF:
            return STRATEGY.advise(view).move  # it never lays off by itself
        if seen.phase is Phase.DRAW:
            takes = self.bot.step(self.deal(hand, seen.discard[0])) == self.actions.DRAW_UPCARD_ACTION
            return Take() if takes else Draw()
        state = self.deal(hand[:-1], hand[-1])
        state.apply_action(self.actions.DRAW_UPCARD_ACTION)
        action = self.bot.step(state)
        knocks = action == self.actions.KNOCK_ACTION
        if knocks:
            state.apply_action(action)
            action = self.bot.step(state)
        card = THEIR_CARDS[action]
        if card == seen.taken:  # its own rules allow the throw-back, so it gets the next best
            card = min(without(hand, (card,)), key=lambda other: least_deadwood(without(hand, (other,))))
        return (
            Knock(card) if knocks and least_deadwood(without(hand, (card,))) <= KNOCK_LIMIT else Discard(card)
        )

    def deal(self, hand, top):
        self.bot.restart()
        state = self.blank.clone()
        for card in (*hand, *without(pack(), (*hand, top))[:10], top):
            state.apply_action(THEIR_NUMBER[card])
        return state


def play_out(state, players):
    state = dealt(state)
    while not state.over:
        state = GAME.play(state, players[state.actor](view_of(state)))
    return state


def seated(first, second, number):
    """Each deal is played twice with the seats swapped: its first state, the players, and `first`'s seat."""
    seat = number % 2
    return new_round(GAME, 2, FIRST_SEED + number // 2), (second, first) if seat else (first, second), seat


def deadwood_rows(count):
    import pyspiel

    peer = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    for name, deal in (("random", random_hand), ("meld-dense", dense_hand)):
        hands = [deal(seed) for seed in range(count)]
        numbered = [[THEIR_NUMBER[card] for card in hand] for hand in hands]
        seconds, answers = [0.0, 0.0], [[], []]
        for start in range(0, count, 1000):  # in turns, so that both meet the same load
            for side, (function, given) in enumerate(((least_deadwood, hands), (peer, numbered))):
                began = time.process_time()
                answers[side] += map(function, given[start : start + 1000])
                seconds[side] += time.process_time() - began
        same = sum(ours == theirs for ours, theirs in zip(*answers, strict=True))
        ours, theirs = (1e6 * total / count for total in seconds)
        yield (
            f"Least deadwood, {count:,} {name} hands",
            "OpenSpiel's answers, in at most 1.5 times its time",
            f"{same:,} the same; {ours:.1f} µs against {theirs:.1f} µs, {ours / theirs:.2f} times",
            same == count and ours <= 1.5 * theirs,
        )


def match_rows(count, strength):
    """For the computer player of this strength, or with None for the coach, who plays as the lessons say."""
    who, target = ("Expert", 0.7) if strength else ("coach", 0.5)
    bot = SimpleBot()

    def coach(view):
        return STRATEGY.choose(view, strength, 0) if strength else STRATEGY.advise(view).move

    won = rounds = rounds_won = 0
    for number in range(count):
        state, players, seat = seated(coach, bot, number)
        while True:
            state = play_out(state, players)
            rounds += 1
            rounds_won += seat in state.outcome.winners
            if winners := match_winners(state, GAME.lengths[0]):
                break
            state = next_round(state)
        won += winners == (seat,)
    yield (
        f"Gin {who} against OpenSpiel's simple bot, {count:,} matches to 100",
        f"wins {target:.0%} or more",
        f"{won / count:.1%} of matches, {rounds_won / rounds:.1%} of rounds",
        won >= target * count,
    )


def run(quick: bool) -> list[tuple[str, str, str, bool]]:
    count = 100 if quick else 1000
    return [*deadwood_rows(100 * count), *match_rows(count, Strength.SHARP), *match_rows(count, None)]
