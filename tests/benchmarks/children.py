"""A model child who follows the light, against the gentlest player, at each hand size of `kids`."""

from tests.benchmarks.players import wins
from tests.coach.rounds import computer
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.kids import Kids

DEALS = ("3", "6", "7", "usual")
TARGET = 0.7


def follows_the_light(view, seed):
    return coach.simplest(view).move


def share_won(deal, rounds):
    """Of all rounds between the two, with each seeded deal played from both seats."""
    players = {"child": follows_the_light, "gentle": computer(Strength.GENTLE)}
    return wins(Kids({"deal": deal}), players, rounds)["child"] / rounds


def run(quick):
    rounds = 200 if quick else 2000
    for deal in DEALS:
        share = share_won(deal, rounds)
        yield (
            f"kids, {Kids({'deal': deal}).hand_size(2, 1)} cards: following the light against the gentlest",
            f"wins {TARGET:.0%} or more",
            f"{share:.1%} of {rounds} rounds",
            share >= TARGET,
        )
