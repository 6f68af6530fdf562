"""Who sits at the table."""

from dataclasses import dataclass
from functools import lru_cache

from tutor.words import language
from tutor.words.language import _
from tutor.words.seats import Names


@dataclass(frozen=True, slots=True)
class Player:
    """A child who has given no name has an empty one."""

    name: str
    picture: str
    hat: str = ""


PICTURES = ("cat", "dog", "frog", "panda", "lion", "pig", "mouse", "unicorn")  # that a child can choose
LEARNER = Player("", "cat")
COMPUTER_PLAYERS = (
    Player("Mikkel", "fox"),
    Player("Hanna", "hare"),
    Player("Bruno", "bear"),
    Player("Pia", "puffin"),
    Player("Otto", "otter"),
    Player("Elsa", "elk"),
)


def around(learner: Player, seats: int) -> tuple[Player, ...]:
    """The learner in seat 1, and computer players in the rest."""
    return (learner, *COMPUTER_PLAYERS[: seats - 1])


def names_of(players: tuple[Player, ...], you: int | None = 0) -> Names:
    return _names_in(language.current(), tuple([player.name for player in players]), you)


@lru_cache(maxsize=16)  # a layout asks for every seat
def _names_in(code: str, given: tuple[str, ...], you: int | None) -> Names:
    def name(seat: int) -> str:
        return given[seat] or (_("You") if seat == you else _("Player {number}").format(number=seat + 1))

    return Names(tuple(map(name, range(len(given)))), you)
