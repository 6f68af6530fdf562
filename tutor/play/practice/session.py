"""A practice match. Each round is played and then reviewed, and the match is saved after every move."""

from collections.abc import Callable
from dataclasses import replace

from tutor.cards.card import Cards
from tutor.play.practice.demonstration import Demonstration
from tutor.play.practice.match import Match
from tutor.play.practice.pages import SecondLook, Winners
from tutor.play.practice.playing import Playing
from tutor.play.practice.recap import Recap
from tutor.play.practice.retry import Retry
from tutor.play.practice.setup import Setup
from tutor.play.record import Record
from tutor.play.scene import Answer, Scene
from tutor.play.session import Session
from tutor.rules.moves import Move


class PracticeSession(Session):
    """Resumes `match` if one is given. A demonstration saves nothing."""

    def __init__(self, setup: Setup, record: Record, match: Match | None = None) -> None:
        self._match = match or Match(setup)
        self._record = record if setup.people else Record()
        self._retry: Retry | None = None
        self._phase = Recap(self._match, self._record) if self._match.round.state.over else self._play()
        # A match is first saved when it changes, so one that is only looked at does not count as unfinished.
        self._saved: str | None = self._match.to_json()

    @property
    def setup(self) -> Setup:
        return self._match.setup

    def scene(self) -> Scene:
        return self._shown.scene()

    def move(self, move: Move) -> None:
        self._do(lambda: self._shown.move(move))

    def answer(self, answer: Answer) -> None:
        self._do(lambda: self._shown.answer(answer))

    def go_on(self) -> None:
        plays_again = self.setup.simple and not self.setup.on_ladder
        if plays_again and self._match_is_over and not (self._retry or self.finished):
            self._match = Match(self.setup.reshuffled())
            self._phase, self._saved = self._play(), self._match.to_json()
        else:
            self._do(self._shown.go_on)

    def hint(self) -> None:
        self._shown.hint()

    def hint_from(self, rows: tuple[Cards, ...]) -> None:
        self._shown.hint_from(rows)

    def undo(self) -> None:
        self._do(self._shown.undo)

    @property
    def pending(self) -> bool:
        return self._shown.pending

    def tick(self) -> None:
        self._do(self._shown.tick)

    def command(self, name: str) -> None:
        shown = self._shown
        if name == "retry" and isinstance(shown, Recap) and isinstance(shown.page, SecondLook):
            self._retry = Retry(shown.page.played, self.setup)
        else:
            self._do(lambda: shown.command(name))

    def time_up(self) -> None:
        self._do(self._shown.time_up)

    def thought(self) -> Callable[[], object] | None:
        return self._shown.thought()

    def forward(self) -> None:
        self._do(self._shown.forward)

    def back(self) -> None:
        if not self.setup.people and isinstance(self._phase, Recap) and self._phase.at_start:
            self._phase = self._play()
        else:
            self._do(self._shown.back)

    @property
    def _shown(self) -> Session:
        return self._retry or self._phase

    @property
    def _match_is_over(self) -> bool:
        return isinstance(self._phase, Recap) and isinstance(self._phase.page, Winners)

    def _play(self) -> Session:
        if self.setup.people:
            return Playing(self._match.round, self.setup, self._record)
        return Demonstration(self._match.round, self.setup)

    def _do(self, action: Callable[[], None]) -> None:
        if self.finished:
            return
        action()
        if self._retry and self._retry.finished:
            self._retry = None
        if isinstance(self._phase, Playing):
            self._match.setup = self._phase.setup
        if self._phase.finished:
            self._next_phase()
        self._save()

    def _next_phase(self) -> None:
        match = self._match
        if not isinstance(self._phase, Recap):
            outcome = match.round.state.outcome
            assert outcome
            won = any(seat in outcome.winners for seat in self.setup.people[:1])
            self._record.finished_round(self.setup.game, won)
            if (rung := self.setup.rung) and match.winners and match.lead_over_rival:
                self._record.finished_challenge(rung, match.lead_over_rival > 0)
            self._phase = Recap(match, self._record)
        elif match.winners:
            self.finished = True
        else:
            match.next_round()
            self._phase = self._play()

    def _save(self) -> None:
        # On the ladder the result has been counted by now, so there is nothing to come back to.
        is_over = self._match_is_over or (self.setup.on_ladder and self._match.winners)
        text = None if is_over else self._match.to_json()
        if text != self._saved:
            self._saved = text
            self._record.save_match(text)


def resume(text: str, record: Record, hat: str = "") -> PracticeSession:
    """The match that was saved as `text`, with the learner in today's `hat`. Raises `Malformed`."""
    match = Match.from_json(text)
    for seat in match.setup.people[:1]:
        match.setup = match.setup.with_person(seat, replace(match.setup.players[seat], hat=hat))
    return PracticeSession(match.setup, record, match)
