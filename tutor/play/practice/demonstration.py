"""A round that the coach plays in every seat, with open hands, one explained move at a time."""

from collections.abc import Callable

from tutor.coach import coach
from tutor.play.players import names_of
from tutor.play.practice.match_phase import MatchPhase
from tutor.play.practice.prompts import dealing_speech
from tutor.play.practice.round import Round
from tutor.play.practice.setup import Setup
from tutor.play.scene import Scene
from tutor.play.table.hand_order import melds_in
from tutor.rules.view import view_of
from tutor.words.coaching import sentence
from tutor.words.language import _


class Demonstration(MatchPhase):
    def __init__(self, round_: Round, setup: Setup) -> None:
        self._round = round_
        self._players = setup.players

    def scene(self) -> Scene:
        state, names = self._round.state, names_of(self._players, None)
        scene = Scene(
            _("Watch a round"),
            dealing_speech(state, names),
            state=state,
            players=self._players,
            open_hands=True,
            watching=True,
        )
        if self._round.dealing:
            return scene
        scene = scene._replace(
            go_on=_("Continue") if state.over else _("Next move"),
            groups=melds_in(state.game, state.hands[scene.seat]),
        )
        if not self._round.plays:
            return scene._replace(
                speech=_("{name} begins. What would you do?").format(name=names[state.actor])
            )
        last = self._round.plays[-1]
        reason = coach.advise(view_of(last.before)).reason
        why = _("{name} did as I said: “{advice}”").format(
            name=names[last.seat], advice=sentence(reason, names_of(self._players, last.seat))
        )
        return scene._replace(
            speech=why,
            can_undo=True,
            lit=reason.cards + reason.among,
            lit_seats=frozenset([last.seat]),
        )

    def go_on(self) -> None:
        state = self._round.state
        self.finished = state.over
        if not (state.over or self._round.dealing):
            self._round.plays.append(self._round.legal(coach.advise(view_of(state)).move))

    def undo(self) -> None:
        del self._round.plays[-1:]

    @property
    def pending(self) -> bool:
        return self._round.dealing

    def tick(self) -> None:
        if self._round.dealing:
            self._round.deal_one()

    def thought(self) -> Callable[[], object] | None:
        view = view_of(self._round.state)
        return None if self._round.dealing or view.seen.over else lambda: coach.advise(view)
