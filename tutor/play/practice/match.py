"""A match's rounds, its score sheet, and the text that it is saved as."""

import json
from collections.abc import Mapping
from typing import Any, Self

from tutor.cards.malformed import Malformed
from tutor.cards.refusal import Refusal
from tutor.play.practice.round import Round
from tutor.play.practice.setup import RIVAL_SEAT, Setup
from tutor.play.scene import Sheet
from tutor.rules.game import State
from tutor.rules.match import match_winners, next_round
from tutor.rules.notation import read_move
from tutor.rules.position import read_position
from tutor.words.language import _

VERSION = 1


class Match:
    """The rounds of a match so far. With a `position`, the first starts there instead of with a deal."""

    def __init__(self, setup: Setup, position: Mapping[str, object] | None = None) -> None:
        self.setup = setup
        self.round = Round(setup.first_state() if position is None else read_position(position))
        self._position = position
        self._earlier: list[tuple[list[str], State]] = []  # each round's moves and its end

    @property
    def winners(self) -> tuple[int, ...]:
        return match_winners(self.round.state, self.setup.length)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points so far, or its rounds won in a game with no points."""
        state = self.round.state
        if state.over:
            return state.game.standings(state)
        return state.scores if state.game.has_points else state.won

    @property
    def lead_over_rival(self) -> int:
        """How far the first seat is ahead of the ladder's animal. A third player does not count."""
        lead = self.scores[0] - self.scores[RIVAL_SEAT]
        return -lead if self.setup.rules.lowest_wins else lead

    def next_round(self) -> None:
        self._earlier.append((self._moves(), self.round.state))
        self.round = Round(next_round(self.round.state))

    def sheet(self) -> Sheet:
        """The scores when a round is over. In a game with no points, a round won counts 1."""
        last = self.round.state
        game, rows = last.game, []
        for state in (*(end for _moves, end in self._earlier), last):
            assert state.outcome
            won = tuple(int(seat in state.outcome.winners) for seat in state.seats)
            label = _("Round {number}").format(number=state.round)
            rows.append((label, state.outcome.points if game.has_points else won))
        assert last.outcome
        standings = game.standings(last)
        totals = last.outcome.totals if game.has_points else standings
        if totals != standings:
            rows.append((_("Bonus"), tuple(a - b for a, b in zip(totals, standings, strict=True))))
        best = min(standings) if game.lowest_wins else max(standings)
        leaders = tuple(seat for seat in last.seats if standings[seat] == best)
        leaders = self.winners or (leaders if any(standings) else ())
        if self.setup.simple:
            return Sheet(((_("Rounds won"), totals),), leaders, trophies=True)
        return Sheet((*rows, (_("In all"), totals)), leaders)

    def to_json(self) -> str:
        """Holds every player's moves, so a newer coach resumes the same match."""
        saved = {
            "version": VERSION,
            "setup": json.loads(self.setup.to_json()),
            "position": self._position,
            "rounds": [*(moves for moves, _end in self._earlier), self._moves()],
        }
        return json.dumps(saved, ensure_ascii=False)

    @classmethod
    def from_json(cls, written: str) -> Self:
        """Raises `Malformed`."""
        try:
            return cls._read(json.loads(written))
        except Malformed:
            raise
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise _damaged() from None

    @classmethod
    def _read(cls, saved: Any) -> Self:
        if saved["version"] > VERSION:
            raise Malformed("This match was saved by a newer version of the app.")
        match = cls(Setup.from_json(json.dumps(saved["setup"])), saved["position"])
        start = match.round.state
        if (start.game, len(start.hands)) != (match.setup.rules, len(match.setup.seats)):
            raise _damaged()
        for index, moves in enumerate(saved["rounds"]):
            if index:
                if not match.round.state.over or match.winners:
                    raise _damaged()
                match.next_round()
            for move in moves:
                match.round.deal_all()
                played = match.round.attempt(read_move(move))
                if isinstance(played, Refusal):
                    raise _damaged()
                match.round.plays.append(played)
        return match

    def _moves(self) -> list[str]:
        return [str(played.move) for played in self.round.plays]


def saved_setup(written: str) -> Setup:
    """The set-up of a saved match, without replaying its moves. Raises `Malformed`."""
    try:
        return Setup.from_json(json.dumps(json.loads(written)["setup"]))
    except (ValueError, KeyError, TypeError, RecursionError):
        raise _damaged() from None


def _damaged() -> Malformed:
    return Malformed("The saved match is damaged.")
