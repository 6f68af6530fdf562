"""The interface for everything that is said differently from game to game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar

from tutor.cards.meld import Kind
from tutor.cards.refusal import Code, Refusal
from tutor.coach.advice import Reason
from tutor.rules.game import Game, Length, State
from tutor.words.language import _, ngettext, pgettext
from tutor.words.names import listed
from tutor.words.options import OptionWords
from tutor.words.rulebook import Section
from tutor.words.seats import Names

_MINUTES_TOLD = 120  # a longer match is told in hours


class MeldTerms(Enum):
    """What a game calls its melds. Each has whole sentences, since the grammar follows the noun."""

    RUNS = auto()  # sets and runs of cards
    STRAIGHTS = auto()  # sets and straights of cards
    TILES = auto()  # groups and runs of tiles


@dataclass(frozen=True, slots=True)
class ReasonWords:
    """The sentences for one family of the coach's reasons."""

    family: type[Reason]
    sentence: Callable[[Reason, Names], str]
    nudge: Callable[[Reason, Names], str]


class GameWords(ABC):
    """One game's words in the current language, with its house rules chosen. `words_for` makes one."""

    terms: ClassVar = MeldTerms.RUNS
    reasons: ClassVar[tuple[ReasonWords, ...]] = ()  # besides those that the card games share

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def options(self) -> Mapping[str, OptionWords]:
        """The words for each option that the game offers, by its name."""

    @abstractmethod
    def sections(self, players: int, round_: int) -> Iterator[Section]:
        """The parts of the rules page."""

    @abstractmethod
    def play_prompt(self, state: State) -> str:
        """What the player who is to act should do in the play phase."""

    @abstractmethod
    def typed_moves(self) -> str:
        """Examples of the game's moves, for the text mode's help."""

    @abstractmethod
    def round_minutes(self) -> float:
        """An estimate for a round of two players."""

    def round_gain(self) -> float:
        """An estimate of how much nearer to a match's target a round takes its winner."""
        return 25 if self.game.has_points else 1

    def refusals(self) -> Mapping[Code, str]:
        """Templates that replace the usual ones in `refusals`."""
        return {}

    def refusal(self, refusal: Refusal) -> str | None:
        """The game's own template for this refusal, if it has one."""
        return self.refusals().get(refusal.code)

    def refilled(self) -> str:
        return _("The stock is empty. We shuffle all but the top discard.")

    def no_winner(self, state: State) -> str:
        return _("There are no more cards to draw. Nobody wins this round.")

    def aim(self, number: int) -> str:
        """What the game's running sum must come to."""
        return _("You need {aim}.").format(aim=number)

    def match_rule(self, length: Length) -> str:
        """When the match ends, and who wins it."""
        if length.rounds == 1:
            return _("The match is one round.")
        if length.rounds and self.game.has_points:
            text = _("The most points after {rounds} rounds wins the match.")
        elif length.rounds:
            text = _("The most wins in {rounds} rounds takes the match.")
        elif self.game.has_points:
            text = _("The first to {target} points wins the match.")
        else:
            text = ngettext(
                "The first to win {target} round wins the match.",
                "The first to win {target} rounds wins the match.",
                length.target,
            )
        return text.format(rounds=length.rounds, target=length.target)

    # What follows from the above.

    def rules_page(self, players: int, round_: int = 1, length: Length | None = None) -> tuple[Section, ...]:
        """With no `length`, for the usual match."""
        match = self.match_rule(length or self.game.lengths[0])
        return tuple(
            replace(section, text=f"{section.text} {match}".strip()) if section.tells_match else section
            for section in self.sections(players, round_)
        )

    def house_rule(self, option: str) -> str:
        """The sentence for the option's chosen value."""
        return self.options()[option].help(self.game.options[option])

    def in_terms(self, usual: str, straights: str = "", tiles: str = "") -> str:
        """The version of a sentence that uses this game's `terms`, or else the usual one."""
        return {MeldTerms.STRAIGHTS: straights, MeldTerms.TILES: tiles}.get(self.terms) or usual

    def kind_name(self, kind: Kind) -> str:
        if kind is Kind.RUN:
            return self.in_terms(pgettext("meld", "run"), straights=pgettext("liverpool", "straight"))
        return self.in_terms(
            pgettext("meld", "set"), straights=pgettext("liverpool", "set"), tiles=pgettext("meld", "group")
        )

    def contract(self, round_: int) -> str:
        """The round's contract: “one set and two straights”."""
        kinds = self.game.contract(round_)
        counts = (
            (Kind.SET, (_("one set"), _("two sets"), _("three sets")), _("{count} sets")),
            (Kind.RUN, (_("one straight"), _("two straights"), _("three straights")), _("{count} straights")),
        )
        return listed(
            few[count - 1] if count <= len(few) else many.format(count=count)
            for kind, few, many in counts
            if (count := kinds.count(kind))
        )

    def duration(self, length: Length, players: int, first_round: int = 1) -> str:
        """Roughly how long a match takes."""
        # On the way to a target, the others win most of as many rounds as the winner.
        rounds = length.rounds or max(1, length.target / self.round_gain() * (1 + 0.6 * (players - 1) ** 0.5))
        minutes = (rounds - first_round + 1) * self.round_minutes() * (players + 4) / 6
        if minutes > _MINUTES_TOLD:
            hours = round(minutes / 60)
            return ngettext("About {count} hour", "About {count} hours", hours).format(count=hours)
        about = max(5, 5 * round(minutes / 5))
        return ngettext("About {count} minute", "About {count} minutes", about).format(count=about)
