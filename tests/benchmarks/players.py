"""The computer players against each other, and the gentlest against a model of a beginner."""

import random
from collections import Counter
from itertools import pairwise, permutations

from tests.coach.rounds import computer, states
from tutor.cards.card import without
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.game import Phase
from tutor.rules.games import GAMES
from tutor.rules.moves import Add, Buy, Discard, Draw, Pass, Take

NOTICES = 0.7


def beginner(view, seed):
    """A model, not a child: it keeps its melds and obvious pairs, throws any other card, counts nothing,
    and sees seven in ten of the discards and adds that it could use."""
    chance = random.Random(f"{seed}/{len(view.seen.log)}")
    notices = chance.random() < NOTICES
    if view.seen.game.tiles and not notices:
        return Draw() if view.stock_size else Pass()
    move = coach.simplest(view).move
    if isinstance(move, Take | Buy) and not notices:
        return Draw() if view.seen.phase is Phase.DRAW and view.stock_size else Pass()
    if not (isinstance(move, Discard) or (isinstance(move, Add) and not notices)):
        return move
    allowed = [card for card in view.hand if card != view.seen.taken]
    if view.seen.phase is not Phase.PLAY or not allowed:
        return move
    melded = [
        card for group in coach.groups(view) if group.complete or len(group.cards) > 2 for card in group.cards
    ]
    loose = [card for card in without(allowed, melded) if not card.is_joker]
    lone = [card for card in loose if not any(_obvious(card, other) for other in without(loose, (card,)))]
    return Discard(chance.choice(lone or loose or allowed))


def _obvious(one, other):
    return one.rank == other.rank or (one.suit == other.suit and abs(one.rank - other.rank) == 1)


def wins(game, players, rounds):
    """Rounds won by each name of `players`, or by None. Each deal is played in every seating."""
    seatings, won = list(permutations(players)), Counter()
    for index in range(rounds):
        seed, seating = divmod(index, len(seatings))
        names = seatings[seating]
        *_, last = states(game, [players[name] for name in names], seed, 1 + seed % (game.last_round or 1))
        won.update([names[seat] for seat in last.outcome.winners] or [None])
    return won


def _share(won, one, other):
    return won[one] / max(1, won[one] + won[other])


def ladder(game, rounds):
    """Two at a table; where a game needs three, one of each strength, and two are compared by their wins."""
    gentle, steady, sharp = Strength
    pairs = [*pairwise(Strength), (gentle, sharp)]
    tables = pairs if 2 in game.players else [tuple(Strength)]
    results = {table: wins(game, {each: computer(each) for each in table}, rounds) for table in tables}
    for weaker, stronger in pairs:
        won = next(won for table, won in results.items() if {weaker, stronger} <= set(table))
        share, far = _share(won, stronger, weaker), steady not in (weaker, stronger)
        yield (
            f"{game.name}: {stronger.name.lower()} against {weaker.name.lower()}",
            "wins 70% or more" if far else "wins more than half",
            f"{share:.1%} of {won[weaker] + won[stronger]} rounds that one of them won",
            share >= 0.7 if far else share > 0.5,
        )
    decided = 1 - sum(won[None] for won in results.values()) / (rounds * len(tables))
    yield (
        f"{game.name}: rounds with a winner, mixed strengths",
        "95% or more",
        f"{decided:.1%}",
        decided >= 0.95,
    )


def between_the_best(game, rounds):
    seats, decided, played = min(game.players), Counter(), Counter()
    for seed in range(rounds):
        round_ = 1 + seed % (game.last_round or 1)
        *_, last = states(game, [computer(Strength.SHARP)] * seats, seed, round_)
        played[round_] += 1
        decided[round_] += bool(last.outcome.winners)
    share, worst = decided.total() / rounds, min(decided[each] / played[each] for each in played)
    detail = f", {worst:.0%} in the worst contract" if len(played) > 1 else ""
    return (
        f"{game.name}: rounds with a winner, best players",
        "90% or more",
        f"{share:.1%} of {rounds}{detail}",
        worst >= 0.9,
    )


def at_a_full_table(game, rounds):
    seats, decided = max(game.players), 0
    for seed in range(rounds):
        players = [computer(list(Strength)[(seed + seat) % len(Strength)]) for seat in range(seats)]
        *_, last = states(game, players, seed, 1 + seed % (game.last_round or 1))
        decided += bool(last.outcome.winners)
    share = decided / rounds
    return (
        f"{game.name}: rounds with a winner, {seats} players",
        "95% or more",
        f"{share:.1%} of {rounds}",
        share >= 0.95,
    )


def against_a_beginner(game, rounds):
    others = {seat: computer(Strength.GENTLE) for seat in range(1, min(game.players))}
    won = wins(game, {"beginner": beginner, **others}, rounds)
    share = won["beginner"] / max(1, won["beginner"] + sum(won[seat] for seat in others) / len(others))
    return (
        f"{game.name}: a model of a beginner against the gentlest",
        "wins about half (40-60%)",
        f"{share:.1%}, head to head over {rounds} rounds",
        0.4 <= share <= 0.6,
    )


def rows(game, rounds):
    return [
        *ladder(game, rounds),
        between_the_best(game, rounds // 4),
        at_a_full_table(game, rounds // 4),
        against_a_beginner(game, rounds // 2),
    ]


def run(quick):
    for kind in GAMES.values():
        yield from rows(kind(), 84 if quick else 1000)
