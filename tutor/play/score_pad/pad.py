"""What is written on a score pad. Points are never stored, so a correction carries through to the end."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from tutor.cards.card import Cards
from tutor.play.players import Player, names_of
from tutor.play.practice.setup import Setup
from tutor.rules.game import Game, State, with_item
from tutor.rules.match import match_winners, next_round
from tutor.rules.outcome import Sum, Term
from tutor.words.seats import Names

MOST_ROUNDS = 200
MOST_POINTS = 999
MOST_CARDS = 40

Count = int | Cards  # a number that was typed, or the cards that were tapped


@dataclass(frozen=True, slots=True)
class Entry:
    """One round: who ended it, if anybody, and what each seat had left. None is a count not yet given."""

    ender: int | None
    counts: tuple[Count | None, ...]

    def asked(self, game: Game) -> tuple[int, ...]:
        """The seats whose count the score depends on, beginning with the one that ended the round."""
        seats = range(len(self.counts))
        if not game.has_points or (self.ender is None and not game.counts_when_nobody_is_out):
            return ()
        others = tuple(seat for seat in seats if seat != self.ender)
        return (self.ender, *others) if game.may_keep and self.ender is not None else others

    def counted(self, game: Game, seat: int) -> Sum:
        count = self.counts[seat] if seat in self.asked(game) else None
        if count and isinstance(count, int):
            return Sum(game.left_over, seat, (Term(count, game.left_over),))
        return game.counted(seat, count or ())

    def impossible(self, game: Game) -> int | None:
        """The first seat whose count is given, but cannot be right."""
        for seat in self.asked(game):
            total = self.counted(game, seat).total
            too_much, too_little = seat == self.ender and total > game.may_keep, not (total or game.may_keep)
            if self.counts[seat] is not None and (too_much or too_little):
                return seat
        return None

    def is_complete(self, game: Game) -> bool:
        given = all(self.counts[seat] is not None for seat in self.asked(game))
        return given and self.impossible(game) is None

    def scored(self, start: State) -> State:
        counts = tuple(self.counted(start.game, seat) for seat in start.seats)
        return start.game.score(start, self.ender, counts)


@dataclass(frozen=True)
class Pad:
    """`draft` is the next round, while it is being written.

    A correction may end the match earlier. The entries after that do not count, but they are kept.
    """

    setup: Setup
    first_dealer: int = 0
    entries: tuple[Entry, ...] = ()
    draft: Entry | None = None

    @cached_property
    def game(self) -> Game:
        return self.setup.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self.setup.players

    @property
    def names(self) -> Names:
        return names_of(self.players, None)

    @cached_property
    def ends(self) -> tuple[State, ...]:
        """How each round that counts ended."""
        ends: list[State] = []
        for entry in self.entries:
            ends.append(entry.scored(next_round(ends[-1]) if ends else self._first))
            if match_winners(ends[-1], self.setup.length):
                break
        return tuple(ends)

    def start_of(self, index: int) -> State:
        return next_round(self.ends[index - 1]) if index else self._first

    @property
    def winners(self) -> tuple[int, ...]:
        return match_winners(self.ends[-1], self.setup.length) if self.ends else ()

    @cached_property
    def coming(self) -> State | None:
        """The round that is being played, or None if the match is over."""
        return None if self.winners else self.start_of(len(self.ends))

    @property
    def is_full(self) -> bool:
        return len(self.entries) >= MOST_ROUNDS

    @property
    def is_unfinished(self) -> bool:
        return bool(self.entries or self.draft) and not self.winners

    @property
    def standings(self) -> tuple[int, ...]:
        """What decides the match: points before any bonuses at its end, or rounds won."""
        return self.game.standings(self.ends[-1]) if self.ends else (0,) * len(self.players)

    @property
    def totals(self) -> tuple[int, ...]:
        outcome = self.ends[-1].outcome if self.ends else None
        return outcome.totals if outcome and self.game.has_points else self.standings

    @property
    def leaders(self) -> tuple[int, ...]:
        """Nobody leads while everybody is level."""
        standings = self.standings
        best = min(standings) if self.game.lowest_wins else max(standings)
        ahead = tuple(seat for seat, standing in enumerate(standings) if standing == best)
        return self.winners or (ahead if len(ahead) < len(standings) else ())

    def writing(self, index: int, entry: Entry) -> Self:
        """With the entry in place of an earlier one, or as the next."""
        draft = self.draft if index < len(self.entries) else None
        return replace(self, entries=with_item(self.entries, index, entry), draft=draft)

    def erasing(self, index: int) -> Self:
        """Later rounds move up."""
        return replace(self, entries=self.entries[:index] + self.entries[index + 1 :])

    def dealt_by(self, seat: int) -> Self:
        """With `seat` as the dealer of the coming round."""
        return replace(self, first_dealer=(seat - len(self.ends)) % len(self.players))

    def seating(self, seat: int, player: Player) -> Self:
        return replace(self, setup=self.setup.with_person(seat, player))

    @property
    def _first(self) -> State:
        return replace(self.setup.first_state(), dealer=self.first_dealer)
