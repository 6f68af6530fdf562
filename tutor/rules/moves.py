"""The moves. `str(move)` is its notation. Seats and melds count from 0 here, and from 1 in text."""

from dataclasses import dataclass
from typing import assert_never

from tutor.cards.card import Card, Cards
from tutor.cards.notation import write_cards


def _write_melds(melds: tuple[Cards, ...]) -> str:
    return " / ".join(map(write_cards, melds))


@dataclass(frozen=True, slots=True)
class DealTo:
    seat: int

    def __str__(self) -> str:
        return f"deal to {self.seat + 1}"


@dataclass(frozen=True, slots=True)
class TurnUp:
    def __str__(self) -> str:
        return "turn-up"


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take:
    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Lay:
    """One meld, or a whole contract."""

    melds: tuple[Cards, ...]

    def __str__(self) -> str:
        return f"meld {_write_melds(self.melds)}"


@dataclass(frozen=True, slots=True)
class Add:
    card: Card
    meld: int
    low: bool = False

    def __str__(self) -> str:
        return f"add {self.card} to {self.meld + 1}{' low' if self.low else ''}"


@dataclass(frozen=True, slots=True)
class Swap:
    """Puts `card` in the place of a joker in `meld`, and takes the joker."""

    card: Card
    meld: int

    def __str__(self) -> str:
        return f"swap {self.card} in {self.meld + 1}"


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Declare:
    card: Card | None = None

    def __str__(self) -> str:
        return f"declare {self.card}" if self.card else "declare"


@dataclass(frozen=True, slots=True)
class Knock:
    """Discards `card` and shows `melds`. With no `melds`, the best are chosen."""

    card: Card
    melds: tuple[Cards, ...] = ()

    def __str__(self) -> str:
        return f"knock {self.card} with {_write_melds(self.melds)}" if self.melds else f"knock {self.card}"


@dataclass(frozen=True, slots=True)
class Done:
    def __str__(self) -> str:
        return "done"


@dataclass(frozen=True, slots=True)
class Buy:
    def __str__(self) -> str:
        return "buy"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Table:
    """The whole table as it stands when the turn ends."""

    melds: tuple[Cards, ...]

    def __str__(self) -> str:
        return f"table {_write_melds(self.melds)}".strip()


Move = (
    DealTo | TurnUp | Draw | Take | Lay | Add | Swap | Discard | Declare | Knock | Done | Buy | Pass | Table
)


def cards_of(move: Move) -> Cards:
    """Every card that the move names."""
    match move:
        case Add(card) | Swap(card) | Discard(card):
            return (card,)
        case Declare(last):
            return (last,) if last else ()
        case Knock(card, melds):
            return sum(melds, (card,))
        case Lay(melds) | Table(melds):
            return sum(melds, ())
        case DealTo() | TurnUp() | Draw() | Take() | Done() | Buy() | Pass():
            return ()
        case _:
            assert_never(move)
