"""Each game's ladder: a model of a beginner meets every animal on the same deals, and watches its habits."""

from dataclasses import replace
from math import sqrt

from tests.benchmarks.habits import HABITS
from tests.benchmarks.players import beginner
from tests.coach.rounds import played
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.coach.ladder.player import choose
from tutor.coach.ladder.rivals import LADDERS
from tutor.play.ladder.record import Rung
from tutor.play.practice.challenge import challenge
from tutor.play.practice.setup import RIVAL_SEAT
from tutor.rules.match import dealt, match_winners, next_round
from tutor.rules.view import view_of

MATCHES = 200
FIRST_SEED = 1000  # the skills were first adjusted on the deals below it
QUICK_MATCHES = {"kids": 70, "basic": 70, "gin": 70, "liverpool": 50, "rummikub": 30}
NOTICEABLE = 1.5  # times as often as the other animals, or as seldom


def match_rounds(name, rival, seed, child=beginner):
    """The end of each round of a ladder match."""
    setup = replace(challenge(Rung(name, rival.animal)), seed=seed)
    players = (
        lambda view: child(view, seed),
        lambda view: choose(view, rival, seed).move,
        lambda view: coach.choose(view, Strength.GENTLE, seed),
    )
    ends = []
    while not (ends and match_winners(ends[-1], setup.length)):
        state = dealt(next_round(ends[-1]) if ends else setup.first_state())
        while not state.over:
            state = played(state, players[state.actor](view_of(state)))
        ends.append(state)
    return ends


def lead(end):
    standings = end.game.standings(end)
    return (standings[0] - standings[RIVAL_SEAT]) * (-1 if end.game.lowest_wins else 1)


def meet(name, rival, matches):
    """The share of the decided matches that the beginner wins, its standard error, and each round's end."""
    results = [match_rounds(name, rival, FIRST_SEED + number) for number in range(matches)]
    wins = [lead(ends[-1]) > 0 for ends in results if lead(ends[-1])]
    won = sum(wins) / len(wins)
    return won, sqrt(won * (1 - won) / len(wins)), [end for ends in results for end in ends]


def how_often(style, ends):
    seen = [answer for end in ends for answer in HABITS[style][1](end, RIVAL_SEAT)]
    return sum(seen) / max(1, len(seen))


def rows(name, matches):
    ends, below = {}, None
    for rival in LADDERS[name].rivals:
        won, error, ends[rival] = meet(name, rival, matches)
        yield (
            f"{name}: a model of a beginner against the {rival.animal}",
            "wins about half (40-60%)" if below is None else "wins less than on the rung below",
            f"{won:.1%} ± {error:.1%} of {matches} matches",
            0.4 <= won <= 0.6 if below is None else won < below,
        )
        below = won
    for rival in ends:
        own = how_often(rival.style, ends[rival])
        others = how_often(rival.style, [end for other in ends if other != rival for end in ends[other]])
        yield (
            f"{name}: the {rival.animal}'s {HABITS[rival.style][0]}",
            f"differs {NOTICEABLE} times from the other five",
            f"{own:.1%} against {others:.1%}",
            max(own, others) > NOTICEABLE * min(own, others),
        )


def run(quick):
    for name in LADDERS:
        yield from rows(name, QUICK_MATCHES[name] if quick else MATCHES)
