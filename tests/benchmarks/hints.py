"""The time from a position to the words of all its hints, in whole rounds and in crowded hands."""

import random
import statistics
import time
from dataclasses import replace

from tests.coach.rounds import NAMES, computer, played, states
from tutor.cards.card import JOKER, without
from tutor.cards.meld import read_meld
from tutor.cards.notation import read_cards
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.play.practice.hints import hints_for
from tutor.rules.game import Phase
from tutor.rules.games import GAMES
from tutor.rules.match import dealt, new_round
from tutor.rules.view import view_of

LIMIT = 50
RUNS = [" ".join(rank + suit for rank in ranks) for ranks in ("2345", "89TJ") for suit in "CDHS"] + [
    "5H 6H 7H 8H",
    "9S TS JS QS",
]


def milliseconds(state):
    start = time.process_time()
    for rung in hints_for(view_of(state), lambda: NAMES):
        rung.speech()
    return (time.process_time() - start) * 1000


def in_play(kind, count):
    """Each position is timed before a computer player has seen it, with options and seats that vary."""
    for seed in range(count):
        chance = random.Random(seed)
        game = kind({option.name: chance.choice(option.values) for option in kind.offered})
        players = [computer(chance.choice(list(Strength))) for _ in range(chance.choice(game.players))]
        yield from (s for s in states(game, players, seed, 1 + seed % (game.last_round or 1)) if not s.over)


def crowded(count):
    """Whole Liverpool turns from 19-25 cards with up to all six jokers, beside 15 melds or none."""
    game = GAMES["liverpool"]({"buys": "unlimited"})
    rows = [*(f"{rank}C {rank}D {rank}S" for rank in "A37JK"), *RUNS]
    table = tuple(read_meld(read_cards(row), game.meld_rules) for row in rows)
    for seed in range(count):
        chance, round_ = random.Random(seed), 1 + seed % 7
        melds = table if round_ < 7 and seed % 2 else ()
        state = dealt(new_round(game, 6, seed, round_))
        free = without(game.deck(6), (*state.discard, *(card for meld in melds for card in meld.cards)))
        jokers = chance.randint(0, free.count(JOKER))
        real = chance.sample([card for card in free if card != JOKER], chance.randint(19, 25) - jokers)
        hands = ((*real, *(JOKER,) * jokers), *state.hands[1:])
        state = replace(state, hands=hands, table=melds, phase=chance.choice((Phase.DRAW, Phase.PLAY)))
        while not state.over and state.actor == 0:
            yield state
            state = played(state, coach.advise(view_of(state)).move)


def row(what, positions):
    times = [milliseconds(state) for state in positions]
    slow = statistics.quantiles(times, n=100, method="inclusive")[98]
    measured = (
        f"{slow:.1f} ms (median {statistics.median(times):.1f}, worst {max(times):.0f}, {len(times)} hints)"
    )
    return f"{what}, 99th percentile", f"under {LIMIT} ms", measured, slow < LIMIT


def run(quick: bool) -> list[tuple[str, str, str, bool]]:
    rounds = 14 if quick else 140
    return [
        *(row(f"A hint in {name}", in_play(kind, rounds)) for name, kind in GAMES.items()),
        row("A hint in liverpool with 19-25 cards", crowded(10 * rounds)),
    ]
