"""What is chosen before a match: the game, its house rules, who plays, how long, and how much help."""

import json
import random
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from tutor.cards.malformed import Malformed
from tutor.coach.advice import Strength
from tutor.coach.ladder.rivals import ANIMALS, LADDERS, Rival
from tutor.play.ladder.record import Rung
from tutor.play.players import COMPUTER_PLAYERS, LEARNER, PICTURES, Player
from tutor.rules.fields import number, one_of, text
from tutor.rules.game import Game, Length, State
from tutor.rules.games import GAMES
from tutor.rules.match import new_round
from tutor.rules.position import MAX_SEED, read_game
from tutor.words.language import _

_GUEST_PICTURES = tuple(player.picture for player in reversed(COMPUTER_PLAYERS))
_MAX_LENGTH = 10_000
MOST_ROUNDS, MOST_POINTS = 99, 9999  # that can be agreed on
RIVAL_SEAT = 1


class Help(StrEnum):
    LEAD = "lead"
    WATCH = "watch"
    ALONE = "alone"

    @property
    def label(self) -> str:
        return {Help.LEAD: _("Lead me"), Help.WATCH: _("Watch me"), Help.ALONE: _("On my own")}[self]

    @property
    def has_memory_aids(self) -> bool:
        return self is not Help.ALONE

    @property
    def description(self) -> str:
        return {
            Help.LEAD: _("I tell you each step, and mark the cards that go together."),
            Help.WATCH: _("I keep quiet, but I ask before a big mistake."),
            Help.ALONE: _("I only explain the rules. Press Hint if you want me."),
        }[self]


def strength_label(strength: Strength) -> str:
    return {Strength.GENTLE: _("Gentle"), Strength.STEADY: _("Clever"), Strength.SHARP: _("Expert")}[strength]


@dataclass(frozen=True, slots=True)
class Seat:
    """Who sits in a seat. A computer player has a `strength`, and a person has none."""

    player: Player
    strength: Strength | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    """The choices for a match. With no person in any seat, the match is a demonstration."""

    game: str
    options: tuple[tuple[str, str], ...]
    seats: tuple[Seat, ...]
    length: Length
    first_round: int = 1
    help: Help = Help.LEAD
    seed: int = 0
    on_ladder: bool = False  # the animal in `RIVAL_SEAT` plays as it does on its rung

    @classmethod
    def usual(cls, game: str, learner: Player = LEARNER, players: int | None = None) -> Self:
        """The default match: the learner against gentle computer players. Raises `Malformed`."""
        rules = read_game(game)
        alone = cls(rules.name, tuple(rules.options.items()), (Seat(learner),), rules.lengths[0])
        return alone.with_players(min(rules.players) if players is None else players).reshuffled()

    @classmethod
    def for_a_group(cls, game: str) -> Self:
        """The default match for a group in a class: four players, or as near as the game allows."""
        return cls.usual(game, players=min(read_game(game).players, key=lambda count: abs(count - 4)))

    @property
    def rules(self) -> Game:
        return read_game(self.game, dict(self.options))

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.strength is None)

    @property
    def simple(self) -> bool:
        """Whether the table is the one for the youngest."""
        return GAMES[self.game].for_the_youngest and bool(self.people)

    @property
    def rung(self) -> Rung | None:
        return Rung(self.game, self.players[RIVAL_SEAT].picture) if self.on_ladder else None

    def rival_in(self, seat: int) -> Rival | None:
        rung = self.rung if seat == RIVAL_SEAT else None
        return rung and LADDERS[rung.game].rival(rung.animal)

    def first_state(self) -> State:
        """The first round, not yet dealt."""
        state = new_round(self.rules, len(self.seats), self.seed, self.first_round)
        return replace(state, length=self.length)

    def reshuffled(self) -> Self:
        """With a new seed, short enough to write on the board."""
        return replace(self, seed=random.randrange(1, 1_000_000))

    def with_option(self, name: str, value: str) -> Self:
        options = read_game(self.game, dict(self.options) | {name: value}).options
        return replace(self, options=tuple(options.items()))

    def with_rounds(self, first: int, last: int) -> Self:
        """Only a game whose rounds differ can begin after round 1. Raises `Malformed`."""
        last_round = self.rules.last_round
        if first != 1 and not last_round:
            raise Malformed("All rounds of this game are alike. Give just the number of rounds.")
        last = number(1, last_round or MOST_ROUNDS)(last)
        return replace(self, first_round=number(1, last)(first), length=Length(rounds=last))

    def with_target(self, target: int) -> Self:
        """To a score, or in a game with no points to so many wins. Raises `Malformed`."""
        if self.rules.last_round:
            raise Malformed("This game is played in rounds, and not to a score.")
        most = MOST_POINTS if self.rules.has_points else MOST_ROUNDS
        return replace(self, length=Length(target=number(1, most)(target)))

    def with_players(self, count: int) -> Self:
        """New seats go to computer players, as strong as the last one. Raises `Malformed`."""
        self.rules.check_players(count)
        strength = next((seat.strength for seat in reversed(self.seats) if seat.strength), Strength.GENTLE)
        setup = replace(self, seats=self.seats[:count])
        for index in range(len(setup.seats), count):
            setup = setup.with_computer(index, strength)
        return setup

    def with_computer(self, index: int, strength: Strength) -> Self:
        """A computer player that sits there already keeps its face."""
        if index < len(self.seats) and self.seats[index].strength:
            return self._seating(index, Seat(self.seats[index].player, strength))
        taken = self._pictures_beside(index)
        return self._seating(
            index, Seat(next(p for p in COMPUTER_PLAYERS if p.picture not in taken), strength)
        )

    def with_person(self, index: int, player: Player | None = None) -> Self:
        """With no `player`, a guest with no name and a picture of their own."""
        taken = self._pictures_beside(index)
        guest = Player("", next(p for p in (LEARNER.picture, *_GUEST_PICTURES) if p not in taken))
        return self._seating(index, Seat(player or guest))

    def demonstration(self) -> Self:
        """One round, played by the coach in every seat."""
        seats = tuple(Seat(player, Strength.SHARP) for player in COMPUTER_PLAYERS[: len(self.seats)])
        return replace(self, seats=seats, length=Length(rounds=self.first_round))

    def to_json(self) -> str:
        seats = [
            {"name": seat.player.name, "picture": seat.player.picture, "strength": int(seat.strength or 0)}
            for seat in self.seats
        ]
        written = {
            "game": self.game,
            "options": dict(self.options),
            "seats": seats,
            "rounds": self.length.rounds,
            "target": self.length.target,
            "first-round": self.first_round,
            "help": self.help.value,
            "seed": self.seed,
            **({"ladder": True} if self.on_ladder else {}),
        }
        return json.dumps(written, ensure_ascii=False)

    @classmethod
    def from_json(cls, written: str) -> Self:
        """Raises `Malformed`."""
        try:
            return cls._read(json.loads(written))
        except Malformed:
            raise
        except (ValueError, KeyError, TypeError, RecursionError):
            raise Malformed("The saved set-up is damaged.") from None

    @classmethod
    def _read(cls, saved: Any) -> Self:
        rules = read_game(saved["game"], saved["options"])
        rules.check_players(len(saved["seats"]))
        strengths = (None, *Strength)
        seats = tuple(
            Seat(
                Player(text(seat["name"]), one_of(*PICTURES, *_GUEST_PICTURES)(seat["picture"])),
                strengths[number(0, len(Strength))(seat["strength"])],
            )
            for seat in saved["seats"]
        )
        rounds = number(1 if rules.last_round else 0, rules.last_round or _MAX_LENGTH)(saved["rounds"])
        if on_ladder := saved.get("ladder") is True:
            rival = seats[RIVAL_SEAT]
            if not (rules.name in LADDERS and rival.strength and rival.player.picture in ANIMALS):
                raise ValueError
        return cls(
            rules.name,
            tuple(rules.options.items()),
            seats,
            Length(rounds, number(0 if rounds else 1, _MAX_LENGTH)(saved["target"])),
            number(1, rules.last_round or _MAX_LENGTH)(saved["first-round"]),
            Help(one_of(*Help)(saved["help"])),
            number(-MAX_SEED, MAX_SEED)(saved["seed"]),
            on_ladder,
        )

    def _pictures_beside(self, index: int) -> set[str]:
        return {seat.player.picture for other, seat in enumerate(self.seats) if other != index}

    def _seating(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))
