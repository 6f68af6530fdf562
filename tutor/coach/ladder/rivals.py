"""Who stands on each game's ladder. The `ladder` benchmark measures what a change here does."""

from enum import StrEnum
from typing import NamedTuple

from tutor.coach.advice import Strength
from tutor.rules.game import Length


class Style(StrEnum):
    """A rule that an animal always keeps to, and that a child can see from across the table."""

    KEEPS_PICTURES = "keeps-pictures"
    KEEPS_HEARTS = "keeps-hearts"
    ALWAYS_BUYS = "always-buys"
    NEVER_BUYS = "never-buys"
    GRABS_PAIRS = "grabs-pairs"
    HIDES_MELDS = "hides-melds"
    WAITS_TO_KNOCK = "waits-to-knock"
    KNOCKS_AT_ONCE = "knocks-at-once"
    THROWS_HIGH = "throws-high"
    COPIES = "copies"
    REMEMBERS = "remembers"
    SMALL_STEPS = "small-steps"
    SPENDS_JOKERS = "spends-jokers"
    SAVES_UP = "saves-up"
    OPENS_BIG = "opens-big"
    KEEPS_JOKERS = "keeps-jokers"
    PLAYS_ALL = "plays-all"


class Rival(NamedTuple):
    """`skill` is on the scale of `Strength`: at 1.25 three turns in four are Gentle's, and one is Clever's.

    A style costs more in one game than in another, so a higher rung need not have a higher `skill`.
    """

    animal: str
    style: Style
    skill: float

    @property
    def strength(self) -> Strength:
        return Strength(round(self.skill))


class Ladder(NamedTuple):
    """The match that is played on every rung, and the rivals from the weakest up."""

    length: Length
    rivals: tuple[Rival, ...]
    options: tuple[tuple[str, str], ...] = ()

    def rival(self, animal: str) -> Rival:
        return self.rivals[ANIMALS.index(animal)]


ANIMALS = ("fox", "hare", "bear", "puffin", "otter", "elk")


def _rivals(*rungs: tuple[Style, float]) -> tuple[Rival, ...]:
    return tuple(Rival(animal, *rung) for animal, rung in zip(ANIMALS, rungs, strict=True))


LADDERS = {
    "kids": Ladder(
        Length(target=2),
        _rivals(
            (Style.KEEPS_PICTURES, 1.6),
            (Style.GRABS_PAIRS, 1.5),
            (Style.KEEPS_HEARTS, 2.9),
            (Style.THROWS_HIGH, 2.4),
            (Style.COPIES, 3),
            (Style.REMEMBERS, 3),
        ),
        (("deal", "7"),),
    ),
    "basic": Ladder(
        Length(rounds=2),
        _rivals(
            (Style.KEEPS_PICTURES, 2.1),
            (Style.GRABS_PAIRS, 1.6),
            (Style.HIDES_MELDS, 2.9),
            (Style.THROWS_HIGH, 2.1),
            (Style.COPIES, 2.8),
            (Style.REMEMBERS, 3),
        ),
    ),
    "gin": Ladder(
        Length(target=50),
        _rivals(
            (Style.KEEPS_PICTURES, 2.3),
            (Style.GRABS_PAIRS, 1.8),
            (Style.WAITS_TO_KNOCK, 2.1),
            (Style.KNOCKS_AT_ONCE, 2.4),
            (Style.COPIES, 2.8),
            (Style.REMEMBERS, 3),
        ),
    ),
    "liverpool": Ladder(
        Length(rounds=2),
        _rivals(
            (Style.KEEPS_PICTURES, 1.4),
            (Style.ALWAYS_BUYS, 2.8),
            (Style.NEVER_BUYS, 1.6),
            (Style.THROWS_HIGH, 1.9),
            (Style.COPIES, 3),
            (Style.REMEMBERS, 3),
        ),
    ),
    "rummikub": Ladder(
        Length(rounds=1),
        _rivals(
            (Style.SMALL_STEPS, 2.1),
            (Style.SPENDS_JOKERS, 2.2),
            (Style.SAVES_UP, 2.5),
            (Style.OPENS_BIG, 2.7),
            (Style.PLAYS_ALL, 3),
            (Style.KEEPS_JOKERS, 3),
        ),
    ),
}
