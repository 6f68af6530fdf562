"""The hunt for advice that another move beats: both moves are played out, with the coach in every seat.

A rival move is chosen from what the seat can see, and is played out on the same hidden cards as the advice.
One playout says little, so the differences are pooled by the coach's reason and the kind of rival.
"""

import statistics
from collections import defaultdict

from tests.coach.rounds import played, varied_start
from tutor.cards.card import JOKER, without
from tutor.cards.tile_steps import tiles_of
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.games import GAMES
from tutor.rules.moves import Add, Buy, Discard, Draw, Knock, Lay, Pass, Table, Take, cards_of
from tutor.rules.view import view_of

# For each game: the rounds, and the most playouts of one kind.
SIZES = {
    "kids": (600, 600),
    "basic": (900, 600),
    "gin": (1500, 800),
    "liverpool": (280, 150),
    "rummikub": (100, 80),
}
FEWEST = 20
CLEAR = 3  # standard errors. With some hundred kinds, two would often be chance.


def rivals(state, advice):
    """The moves that a good player might weigh against the advice, by kind."""
    move, game, hand = advice.move, state.game, state.hand
    if isinstance(move, Table) or game.rearranges:
        yield "the Expert's play", coach.choose(view_of(state), Strength.SHARP, 0)
        yield "the short play", coach.simplest(view_of(state)).move
        if isinstance(move, Table):
            joker = JOKER in without(tiles_of(move.melds), tiles_of([meld.cards for meld in state.table]))
            yield "draw, and keep the joker" if joker else "draw", Draw()
    elif isinstance(move, Draw | Pass) and state.discard:
        low = game.has_points and state.discard[0].rank <= 3
        yield f"take{' a low card' * low}", Take()
        yield "buy", Buy()
    elif isinstance(move, Take | Buy):
        yield from (("draw", Draw()), ("pass", Pass()))
    elif isinstance(move, Knock):
        yield "wait", Discard(move.card)
    elif isinstance(move, Lay | Add | Discard):
        loose = [card for card in game.arrange(hand).loose if card != JOKER and card not in cards_of(move)]
        loose.sort(key=lambda card: (game.value(card), card))
        if isinstance(move, Discard):
            yield "knock", Knock(move.card)
            if loose and game.value(loose[-1]) > game.value(move.card):
                yield "throw the dearest loose card", Discard(loose[-1])
            if loose and game.value(loose[0]) < game.value(move.card):
                yield "throw the cheapest loose card", Discard(loose[0])
        elif loose:
            yield "hold back", Discard(loose[-1])


def played_out(state):
    while not state.over:
        state = played(state, coach.advise(view_of(state)).move)
    return state


def worth(end, seat):
    """The seat's lead over the others' mean. Without points, a win is 100."""
    game, outcome = end.game, end.outcome
    points = outcome.points if game.has_points else [100 * (each in outcome.winners) for each in end.seats]
    lead = points[seat] - (sum(points) - points[seat]) / (len(points) - 1)
    return -lead if game.lowest_wins else lead


def gains(name, rounds, most):
    """For each reason and rival, what the rival gained in each round where it was tried."""
    found = defaultdict(list)
    for seed in range(rounds):
        state, tries = varied_start(name, seed), defaultdict(list)
        while not state.over:
            advice = coach.advise(view_of(state))
            for kind, move in rivals(state, advice):
                after = state.game.play(state, move)
                if move != advice.move and isinstance(after, type(state)):
                    tries[str(advice.reason.why), kind].append((state.actor, after))
            state = played(state, advice.move)
        # Only the first of a kind in a round: that is independent of other tries, and of how the round ends.
        for kind, chances in tries.items():
            if len(found[kind]) < most:
                seat, after = chances[0]
                found[kind].append(worth(played_out(after), seat) - worth(state, seat))
    return found


def summary(found):
    """The mean gain, its standard error, the playouts and the kind; the clearest gain first."""
    rows = [
        (statistics.mean(each), statistics.stdev(each) / len(each) ** 0.5, len(each), kind)
        for kind, each in found.items()
        if len(each) >= FEWEST
    ]
    return sorted(rows, key=lambda row: -row[0] / (row[1] or 1))


def run(quick: bool):
    for name in GAMES:
        rows = summary(gains(name, *(size // (5 if quick else 1) for size in SIZES[name])))
        better = sum(mean > CLEAR * error for mean, error, *_ in rows)
        worse = sum(mean < -CLEAR * error for mean, error, *_ in rows)
        playouts = sum(row[2] for row in rows)
        mean, error, _, (why, rival) = rows[0]
        yield (
            f"Kinds of advice in {name} that a rival move clearly beats",
            "none",
            f"{better} of {len(rows)} ({worse} clearly beat the rival; {playouts:,} playouts). "
            f"Nearest: “{rival}” for {why}, {mean:+.1f} ± {error:.1f}",
            not better,
        )
