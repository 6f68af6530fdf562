"""A plan: the parts of a school lesson, in order, each with its minutes and a note for the teacher."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from tutor.cards.card import Cards
from tutor.lessons.entry import Entry
from tutor.lessons.text import Text
from tutor.rules.game import Game
from tutor.words.games import game_name
from tutor.words.language import _

VERSION = 1


@dataclass(frozen=True, slots=True)
class Table:
    """What is played, and by how many."""

    game: Game
    players: int
    round: int = 1

    @property
    def cards_each(self) -> int:
        return self.game.hand_size(self.players, self.round)


@dataclass(frozen=True, kw_only=True)
class Part(ABC):
    """`minutes` is 0 if the plan does not say. The class is never shown the `note`."""

    minutes: int = 0
    note: Text | None = None
    heading: Text | None = None  # in place of the usual title

    def title(self) -> str:
        return self.heading() if self.heading else self._usual_title()

    @abstractmethod
    def _usual_title(self) -> str: ...


@dataclass(frozen=True, kw_only=True)
class LessonPart(Part):
    entry: Entry

    def _usual_title(self) -> str:
        return self.entry.title()


@dataclass(frozen=True, kw_only=True)
class DemonstrationPart(Part):
    """With no `seed`, the deal is new each time."""

    table: Table
    seed: int | None = None

    def _usual_title(self) -> str:
        return _("Watch a round: {game}").format(game=game_name(self.table.game.name))


@dataclass(frozen=True, kw_only=True)
class RulesPart(Part):
    table: Table

    def _usual_title(self) -> str:
        return _("The rules: {game}").format(game=game_name(self.table.game.name))


@dataclass(frozen=True, kw_only=True)
class GroupsPart(Part):
    """The class works with real cards, while the screen shows `text` and counts the minutes down."""

    text: Text
    cards: tuple[Cards, ...] = ()
    table: Table | None = None

    def _usual_title(self) -> str:
        return _("Play in groups")


@dataclass(frozen=True, kw_only=True)
class TalkPart(Part):
    """Something to say to the class, or to ask it."""

    text: Text
    cards: tuple[Cards, ...] = ()

    def _usual_title(self) -> str:
        return _("Talk together")


@dataclass(frozen=True, slots=True)
class Plan:
    id: str
    title: Text
    parts: tuple[Part, ...]
    aims: tuple[Text, ...] = ()
    bring: Text | None = None
    note: Text | None = None
    picture: Cards = ()

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)

    @property
    def lessons(self) -> tuple[Entry, ...]:
        """In order, each once."""
        return tuple(dict.fromkeys(part.entry for part in self.parts if isinstance(part, LessonPart)))

    def begins_at(self, index: int) -> int:
        """The minute in which a part is meant to begin."""
        return sum(part.minutes for part in self.parts[:index])
