"""Turns taps and drags into moves."""

from functools import partial

from tutor.cards.card import JOKER, Cards, without
from tutor.cards.meld import Kind
from tutor.play.scene import Area, Mood, Pick, Scene
from tutor.play.table.draft_keeper import DraftKeeper
from tutor.play.table.gestures import addition
from tutor.play.table.modes import ChoosingLastCard, ChoosingMelds, Ready
from tutor.play.table.offers import CLOSE, HAND_IN, PUT_BACK
from tutor.play.table.spots import DISCARD, HAND, STOCK, TABLE, Spot, Zone
from tutor.rules import moves
from tutor.rules.game import Phase, State
from tutor.rules.moves import Move
from tutor.words.language import N_

_MOVED_ALONG: dict[Kind | None, str] = {  # by the slot that the cards were put in
    Kind.SET: N_("Cards of one suit belong in a straight, so I moved them there."),
    Kind.RUN: N_("Cards of one rank belong in a set, so I moved them there."),
}


class TableInput(DraftKeeper):
    @property
    def holds_a_meld_to_try(self) -> bool:
        """Whether Lay down would take the cards that are picked up."""
        return self._holds_from_hand and len(self.draft.slots) == 1 and self._shown.acting

    def click(self, spot: Spot) -> None:
        """Picks up, or puts down what is held."""
        scene = self.scene()
        dealing = scene.state is not None and scene.state.phase is Phase.DEAL
        liftable = self.draft.can_lift(spot)
        if isinstance(scene.question, Pick):
            if liftable:
                self.drop((spot,), TABLE if spot.zone is Zone.HAND else HAND)
        elif dealing and spot == STOCK:
            self.held = () if self.held else (STOCK,)
        elif dealing:
            self.drop((STOCK,), spot.whole)
        elif spot in (STOCK, DISCARD):
            self._click_pile(spot, scene)
        elif self.held and (spot.whole != self.held[0].whole or not liftable):
            self.drop(self.held, spot)
        elif (liftable and self.mode == ChoosingLastCard()) or (
            spot in self.held and self._is_the_card_to_throw(spot, scene)
        ):
            self.drop((spot,), DISCARD)
        elif spot in self.held:
            self.held = tuple(each for each in self.held if each != spot)
        elif liftable:
            several = self.draft.slots or (scene.state and scene.state.game.rearranges)
            self.held = (*self.held, spot) if several else (spot,)

    def click_cloth(self, near: Spot | None) -> None:
        """A click on no card or pile: what is held goes on the table there, or is let go."""
        state = self._shown.state
        on_table = (
            near and self.held and near.zone in (Zone.TABLE, Zone.ROW) and near.whole != self.held[0].whole
        )
        if near and on_table and state and state.game.has_table:
            self.drop(self.held, near)
        else:
            self.held = ()

    def drop(self, spots: tuple[Spot, ...], target: Spot | str) -> None:
        scene, self.held = self.scene(), ()
        if not spots or self.replaying:
            return
        if isinstance(target, str):
            self.held = spots if self.draft.can_lift(spots[0]) else ()
            self.press(target)
        elif spots[0] in (STOCK, DISCARD):
            self._from_pile(spots[0], target.whole, scene)
        elif target.zone is spots[0].zone is Zone.HAND:
            self._arrange(self.draft.moved(spots, target))
        elif isinstance(scene.question, Pick):
            self._pick(spots, target, scene.question)
        elif scene.acting and scene.state:
            self._from_hand(spots, target, scene.state)

    def press(self, name: Move | str) -> None:
        """One of the `offers`."""
        scene = self.scene()
        if not isinstance(name, str):
            self._try(name)
        elif name == PUT_BACK:
            self._change(self.draft)
            self._lay_out_afresh()
        elif name == CLOSE and self.held and scene.state:
            self._throw(self.draft.cards(self.held), scene.state, closing=True)
        elif name == CLOSE and scene.state and scene.state.phase is not Phase.PLAY:
            # Too early for any card, so none of the hand is blamed.
            self._throw((JOKER,), scene.state, closing=True)
        elif name == CLOSE:
            self.mode = Ready() if self.mode == ChoosingLastCard() else ChoosingLastCard()
        elif name == HAND_IN and self.holds_a_meld_to_try:
            replies = self.replies
            self.drop(self.held, TABLE)
            if self.replies == replies:
                self._hand_in(scene)
        elif name == HAND_IN:
            self._hand_in(scene)

    def _is_the_card_to_throw(self, spot: Spot, scene: Scene) -> bool:
        """The youngest tap it again and again. That throws it, where it cannot be the wrong one."""
        melded = [card for group in scene.groups if group.complete for card in group.cards]
        has_drawn = scene.acting and scene.state is not None and scene.state.phase is Phase.PLAY
        card = self.draft.cards((spot,))
        return scene.simple and has_drawn and card in (scene.lit, without(self.draft.hand, melded))

    def _click_pile(self, pile: Spot, scene: Scene) -> None:
        has_drawn = scene.state is not None and scene.state.phase is Phase.PLAY
        if pile == DISCARD and self.held and (has_drawn or not scene.simple):
            self.drop(self.held, pile)
        elif pile == STOCK and scene.state and scene.state.game.has_table:
            self.drop((pile,), HAND)  # here it may be too early to speak of throwing
        elif has_drawn and (scene.simple or (pile == DISCARD and Area.DISCARD in scene.lit_areas)):
            # A second tap on the pile, or one on its glow, is no attempt to take another card.
            lit = self.draft.find(scene.lit)
            self.held = lit if len(lit) == 1 and pile == DISCARD else self.held
            self.mode = Ready("" if self.held or lit else N_("First pick the card that you want to throw."))
        else:
            self.drop((pile,), HAND)

    def _from_pile(self, pile: Spot, target: Spot, scene: Scene) -> None:
        if not (scene.acting and scene.state):
            return
        if scene.state.phase is Phase.DEAL and pile == STOCK:
            if target == DISCARD:
                self._try(moves.TurnUp())
            elif target.zone in (Zone.HAND, Zone.SEAT):
                self._try(moves.DealTo(scene.seat if target == HAND else target.row))
        elif target == HAND and scene.state.game.rearranges and self.draft.changes(scene.state):
            self.mode = Ready(
                N_("You can play tiles or draw, but not both. Press Done, or Put back if you want to draw.")
            )
        elif target == HAND:
            buying = pile == DISCARD and scene.state.phase is Phase.BUY
            self._try(moves.Buy() if buying else moves.Draw() if pile == STOCK else moves.Take())

    def _from_hand(self, spots: tuple[Spot, ...], target: Spot, state: State) -> None:
        draft, cards = self.draft, self.draft.cards(spots)
        if target == DISCARD:
            self._throw(cards, state, closing=self.mode == ChoosingLastCard())
        elif target == STOCK and state.game.has_discards and state.phase is Phase.PLAY:
            self.held = spots  # it only missed the discard pile, which now lights up
        elif target.zone is Zone.ROW and target.row < draft.fixed:
            self._add(cards, target)
        elif target.zone is Zone.HAND:
            moved = draft.moved(spots, target)
            if without(moved.hand, state.hand):
                self._try(moves.Table(moved.built))
            else:
                self._change(moved)
        elif target.zone in (Zone.ROW, Zone.TABLE) and not (draft.slots or state.game.rearranges):
            if draft.fixed and len(cards) == 1:  # it only missed its meld
                self.held, self.mode = spots, Ready(N_("Put the card right on the meld that it fits."))
            else:
                self._try(moves.Lay((cards,)))
        elif target.zone in (Zone.ROW, Zone.TABLE):
            row = draft.free_row() if target == TABLE else target
            was = draft.pile(row) if row.row < len(draft.rows) else ()
            laid = draft.moved(spots, row).tidied(row.row, state.game.meld_rules, was)
            self._change(laid.in_right_slot(row.row))
            if self.draft != laid and target != TABLE:
                self.mode = Ready(_MOVED_ALONG[draft.slots[row.row - draft.fixed]])
            if len(draft.slots) == 1 and len(spots) >= 3 and not draft.built:
                self._hand_in(self.scene())
            if self._shown.simple and state.game.rearranges and not (draft.changes(state) or laid.hand):
                self._refuse_if_wrong(state)

    def _refuse_if_wrong(self, state: State) -> None:
        """The youngest would sit with an empty rack, so a misplaced last tile comes back, as a card does."""
        move = moves.Table(self.draft.built)
        if not isinstance(state.game.play(state, move), State):
            self.undo()
            self._try(move)

    def _throw(self, cards: Cards, state: State, closing: bool) -> None:
        if len(cards) != 1:
            self.held, self.mode = (), Ready(N_("Only one card goes on the discard pile. Pick one."))
            return
        move = (closing and state.game.closing(cards[0])) or moves.Discard(cards[0])
        if ways := state.game.variants(state, move):
            self.held, self.mode = (), ChoosingMelds(ways)
        else:
            self._try(move)

    def _add(self, cards: Cards, target: Spot) -> None:
        """Several cards go on one by one, each when it fits."""
        while cards and (state := self._shown.state) and self._shown.acting and target.row < len(state.table):
            move = addition(state, cards, target)
            self._try(move)
            cards = without(cards, (move.card,)) if self._shown.state != state else ()

    def _pick(self, spots: tuple[Spot, ...], target: Spot, pick: Pick) -> None:
        tray = Spot(Zone.ROW, self.draft.fixed)
        if pick.ordered and target.whole != HAND and spots[0].zone is Zone.HAND:
            (card, *_others), free = self.draft.cards(spots), sorted(self.draft.hand)
            belongs = (
                sorted(self.draft.places)[target.at] if target.whole == tray and target.at >= 0 else None
            )
            if card.rank > (belongs if belongs and belongs in free else free[0]).rank:
                self.do(partial(self.session.answer, (card,)))
                return
        moved = self.draft.moved(spots, HAND if target.whole == HAND else tray)
        self._change(moved.in_rank_order(tray.row, any_suits=pick.ordered))
        picked = self.draft.pile(tray)
        if len(picked) == pick.count or set(picked) & set(pick.hopeless):
            self._answer(pick)
        elif spots[0].zone is Zone.HAND and self._shown.mood is Mood.OOPS:
            self.do(self.session.drop_correction)

    def _answer(self, pick: Pick) -> None:
        """After a wrong answer only the cards at fault go back, or else the last one if there is no room."""
        tray = Spot(Zone.ROW, self.draft.fixed)
        picked = self.draft.pile(tray)
        self.do(partial(self.session.answer, picked))
        if isinstance(self._shown.question, Pick) and self.draft.pile(tray) == picked:
            wrong = tuple(card for card in picked if card in pick.hopeless) or self._shown.faults
            back = self.draft.find(wrong, tray) or self.draft.find(picked[-1:] if pick.count else (), tray)
            self._earlier.clear()
            self.draft = self._heard = self.draft.moved(back, HAND) if back else self.draft

    def _hand_in(self, scene: Scene) -> None:
        if isinstance(scene.question, Pick):
            self._answer(scene.question)
            return
        self._try(moves.Lay(self.draft.built) if self.draft.slots else moves.Table(self.draft.built))
        if len(self.draft.slots) == 1:
            self._earlier.clear()
            self._lay_out_afresh()
