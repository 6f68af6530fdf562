"""Keeps the order of the hand and the melds that are being built in step with a session."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import assert_never

from tutor.cards.card import Cards, without
from tutor.cards.tile_steps import TileStep
from tutor.play.scene import Mood, Pick, Scene
from tutor.play.session import Session
from tutor.play.table import draft_speech, tile_replay
from tutor.play.table.draft import Draft, in_order
from tutor.play.table.gestures import Gesture, first_gesture, next_gesture, next_pick
from tutor.play.table.hand_order import Orders, sorted_hand
from tutor.play.table.modes import ChoosingLastCard, ChoosingMelds, Mode, Ready, Replaying
from tutor.play.table.new_cards import new_cards
from tutor.play.table.new_draft import fresh_draft, hand_of
from tutor.play.table.spots import Spot, Zone
from tutor.rules.moves import Move
from tutor.words.language import _


class DraftKeeper:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.draft = Draft()
        self.held: tuple[Spot, ...] = ()
        self.new_cards: Cards = ()
        self.mode: Mode = Ready()
        self.sorts_by_suit = True  # the next time
        self.replies = 0  # goes up whenever the guide has something to say, even the same again
        self._shown = session.scene()
        self._orders = Orders()
        self._earlier: list[Draft] = []
        self._lay_out_afresh()
        self._heard = self.draft

    def scene(self) -> Scene:
        if isinstance(self.mode, Replaying):
            return tile_replay.during(self.mode.steps[0], self._shown)
        scene = self.session.scene()
        scene = scene._replace(can_undo=scene.can_undo or bool(self._earlier) or self._is_choosing)
        if isinstance(scene.question, Pick):  # a light on a card that is in place would ask for another tap
            scene = scene._replace(lit=without(scene.lit, sum(self.draft.built, ())))
        match self.mode:
            case ChoosingMelds(ways):
                return draft_speech.asking_which(scene, ways)
            case ChoosingLastCard():
                return scene._replace(speech=_("Which card will you throw away? Pick it now."), mood=Mood.ASK)
            case Ready(reminder) if reminder:
                return scene._replace(speech=_(reminder), mood=Mood.ASK)
            case Ready():
                scene = draft_speech.pointing_at_done(scene, self.draft)
                return draft_speech.kept_up(scene, self._heard, self.draft, self.gesture(scene))
        assert_never(self.mode)

    def gesture(self, scene: Scene) -> Gesture | None:
        """What the scene's arrow points at next."""
        if scene.picks:
            return next_pick(scene.picks, self.draft)
        way = first_gesture if self.draft is self._heard and not scene.arrow_goes_on else next_gesture
        return way(scene.arrow, self.draft, scene.state, scene.seat) if scene.arrow and scene.state else None

    @property
    def pending(self) -> bool:
        return self.replaying or self.session.pending

    @property
    def replaying(self) -> bool:
        return isinstance(self.mode, Replaying)

    def do(self, action: Callable[[], object], keep_held: bool = False) -> None:
        """Calls the session, and follows whatever changed."""
        self.mode = Ready()
        held = self.draft.cards(self.held) if keep_held and self._holds_from_hand else ()
        self._catch_up()
        action()
        self.replies += 1
        self._catch_up(replaying=True)
        self.held, self._heard = self.draft.find(held), self.draft

    def tick(self) -> None:
        if isinstance(self.mode, Replaying):
            self.held = ()
            self._replay(self.mode.steps[1:])
            if not self.replaying:
                self._catch_up()
                self._heard = self.draft
        else:
            self.do(self.session.tick, keep_held=True)

    def hint(self, keep_held: bool = False) -> None:
        state = self._shown.state
        begun = state and state.game.rearranges and self.draft.changes(state) and not self.replaying
        self.do(partial(self.session.hint_from, self.draft.built) if begun else self.session.hint, keep_held)

    def undo(self) -> None:
        if self._is_choosing:
            self.do(lambda: None)
        elif self._earlier and not self.replaying:
            self.draft, self.held, self.mode = self._earlier.pop(), (), Ready()
        else:
            self.do(self.session.undo)

    def answer(self, answer: int) -> None:
        if isinstance(self.mode, ChoosingMelds):
            self._try(self.mode.ways[answer])
        else:
            self.do(partial(self.session.answer, answer))

    def sort(self) -> None:
        self._arrange(self.draft.with_hand(sorted_hand(self.draft.hand, self.sorts_by_suit)))
        self.sorts_by_suit = not self.sorts_by_suit

    def _try(self, move: Move) -> None:
        self.do(partial(self.session.move, move))

    def _change(self, draft: Draft) -> None:
        self._earlier.append(self.draft)
        self.draft, self.mode = draft, Ready()

    def _arrange(self, draft: Draft) -> None:
        self.draft, self.held = draft, ()
        self._orders.keep(self._shown.seat, draft.hand + without(hand_of(self._shown), draft.hand))

    @property
    def _is_choosing(self) -> bool:
        return isinstance(self.mode, ChoosingLastCard | ChoosingMelds)

    @property
    def _holds_from_hand(self) -> bool:
        return bool(self.held) and self.held[0].zone is Zone.HAND

    def _catch_up(self, replaying: bool = False) -> None:
        before, now = self._shown, self.session.scene()
        if replaying and before.state and now.state and before.state.game.rearranges:
            self._replay(tuple(tile_replay.steps_between(before.state, self.draft, now.state)))
            if self.replaying:
                return
        self._shown, self.new_cards = now, new_cards(self.new_cards, before, now)
        same_cards = (before.state, before.seat, before.hand, before.rows) == (
            now.state,
            now.seat,
            now.hand,
            now.rows,
        )
        new_question = now.mood is not Mood.HAPPY and isinstance(before.question, Pick) != isinstance(
            now.question, Pick
        )
        left_answer = before.mood is Mood.HAPPY and now.mood is not Mood.HAPPY
        regrouped = before.groups != now.groups and not self._earlier  # new marks never undo the child's work
        if not same_cards or new_question or left_answer or regrouped:
            self._earlier.clear()
            self._lay_out_afresh(self.draft if before.seat == now.seat and not left_answer else None)

    def _replay(self, steps: tuple[TileStep, ...]) -> None:
        self.mode = Replaying(steps) if steps else Ready()
        if steps:
            hand = hand_of(tile_replay.during(steps[0], self._shown))
            # A tile that the child had put out may come back, and then it goes to its own place.
            places = self.draft.places + without(hand, self.draft.places)
            self.draft = replace(self.draft, hand=in_order(hand, places), rows=steps[0].rows, places=places)

    def _lay_out_afresh(self, earlier: Draft | None = None) -> None:
        self.held = ()
        self.draft = fresh_draft(self._shown, self._orders.of(self._shown, hand_of(self._shown)), earlier)
