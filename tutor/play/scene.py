"""What a session shows right now, in the current language. The window and the text mode both show this."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tutor.cards.card import Cards
from tutor.coach.advice import Group
from tutor.lessons.signs import Sign, Signs
from tutor.play.players import Player, names_of
from tutor.rules.game import State
from tutor.rules.moves import Move
from tutor.rules.outcome import Sum
from tutor.words.seats import Names


class Mood(StrEnum):
    TALK = "talk"
    ASK = "ask"
    POINT = "point"  # a hint
    OOPS = "oops"  # against the rules, or not what was asked
    HAPPY = "happy"  # right
    CHEER = "cheer"  # finished


class Area(StrEnum):
    STOCK = "stock"
    DISCARD = "discard"
    TABLE = "table"
    HAND = "hand"
    STEPS = "steps"


@dataclass(frozen=True, slots=True)
class Pick:
    """Answered with the cards picked from the hand, in the order that they were put down."""

    count: int | None = None  # when it is known, the last card hands the answer in, and there is no Done
    sign: Sign | None = None  # shown in the empty places
    joins: bool = False  # the card goes into the first of the scene's `rows`
    ordered: bool = False  # the order is the answer, so the cards are not tidied
    hopeless: Cards = ()  # in no right answer, so picking one hands the answer in at once

    @property
    def single(self) -> bool:
        return self.count == 1


@dataclass(frozen=True, slots=True)
class Choose:
    """Answered with the index of a label. Labels may hold cards."""

    labels: tuple[str, ...]
    icons: tuple[str, ...] = ()  # if any, one for each label: an icon's name, or a player's picture
    seats: bool = False  # the index is a seat, and that player can be tapped


@dataclass(frozen=True, slots=True)
class Number:
    """Answered with a whole number from 0 to 999."""


Question = Pick | Choose | Number
Answer = Cards | int


@dataclass(frozen=True, slots=True)
class Command:
    """A button of the session's own."""

    name: str
    label: str
    icon: str
    urgent: bool = False  # shown on the table, not in the toolbar


@dataclass(frozen=True, slots=True)
class Sheet:
    """A score sheet: a label and a number for each seat in every row. The last row is the total."""

    rows: tuple[tuple[str, tuple[int, ...]], ...]
    leaders: tuple[int, ...] = ()
    trophies: bool = False  # the numbers are rounds won, and are drawn as that many trophies


class Scene(NamedTuple):
    """A tuple, since it is copied many times for each tap, and a dataclass this wide is slow to copy."""

    title: str
    speech: str
    mood: Mood = Mood.TALK
    progress: tuple[int, int] | None = None  # (done, of)
    counts_gems: bool = False  # `progress` is the gems towards the next star
    loading: bool = False  # nothing to see yet: the `tick` comes as soon as the session's thought is done

    course: str = ""  # where the table stands; if empty, the course of the state's game
    simple: bool = False  # for the youngest: few buttons, and help that comes unasked
    signs: Signs = ()  # the speech as pictures
    task: str = ""  # what is asked, while a correction or a hint has taken its place in `speech`
    sayings: tuple[tuple[int, str], ...] = ()  # a seat, and the few words that its player says

    # The table. Hands are shown face up when the round is over.
    state: State | None = None
    players: tuple[Player, ...] = ()
    seat: int = 0  # whose hand is at the bottom
    open_hands: bool = False
    curtain: bool = False  # hides the hand at the bottom too
    watching: bool = False  # no seat is the onlooker's own
    unaided: bool = False  # the child has asked not to be told what can be played
    memory_aids: bool = False  # what has been thrown and taken may be looked up

    shows_count: bool = True  # the running sum, which would give away the answer to a puzzle
    timed: bool = True  # by the game's clock, if it has one
    slow_deal: bool = False  # the deal is there to be watched
    # With no state: cards to look at, and cards to pick from.
    rows: tuple[Cards, ...] = ()
    hand: Cards = ()
    tiles: bool = False
    relation: tuple[int, str, int] | None = None  # of two rows; hidden while it is asked for

    # In the middle, in place of the piles or the rows.
    sum: Sum | None = None  # its total is hidden while a Number is asked
    sheet: Sheet | None = None
    stars: int | None = None

    # What the child can do.
    acting: bool = False  # moves for `seat` are welcome
    question: Question | None = None
    go_on: str | None = None  # the label of the big button
    go_on_icon: str = "next"
    goes_on_by_itself: bool = False  # once the speech has been heard; `go_on` only hurries it
    commands: tuple[Command, ...] = ()
    can_undo: bool = False
    can_hint: bool = False
    urge_hint: bool = False  # after two misses

    # Marks.
    faults: Cards = ()
    stock_at_fault: bool = False
    seat_at_fault: int | None = None
    lit: Cards = ()
    lit_areas: frozenset[Area] = frozenset()
    lit_seats: frozenset[int] = frozenset()
    arrow: Move | None = None  # a move to show, not to make
    arrow_goes_on: bool = False  # from the table as the child has left it, so nothing is put back
    picks: Cards = ()  # an answer to show, not to give
    lit_choice: int | None = None
    groups: tuple[Group, ...] = ()

    @property
    def unsaid_task(self) -> str:
        """A hint may have the very words of the task."""
        return "" if self.task in self.speech else self.task

    @property
    def names(self) -> Names:
        return names_of(self.players, None if self.curtain or self.watching else self.seat)
