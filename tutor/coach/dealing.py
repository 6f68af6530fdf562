"""Advice for the deal, which is the same in every game."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.advice import Advice, Reason
from tutor.rules import dealing
from tutor.rules.moves import DealTo
from tutor.rules.view import View


class DealingWhy(StrEnum):
    FIRST_CARD = "first-card"  # to `seat`, left of the dealer
    NEXT_CARD = "next-card"  # to `seat`
    ALL_DEALT = "all-dealt"  # everybody has `number`


@dataclass(frozen=True, slots=True)
class DealingReason(Reason):
    """A reason for the deal."""


def dealing_advice(view: View) -> Advice:
    move = dealing.next_move(view.imagined())
    if not isinstance(move, DealTo):
        return Advice(move, DealingReason(DealingWhy.ALL_DEALT, number=len(view.hand)))
    return Advice(
        move,
        DealingReason(
            DealingWhy.NEXT_CARD if any(view.hand_sizes) else DealingWhy.FIRST_CARD, seat=move.seat
        ),
    )
