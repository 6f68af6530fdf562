"""Which cards of the hand at the bottom are marked as new."""

from tutor.cards.card import Cards, without
from tutor.play.scene import Scene
from tutor.rules.game import Did, Phase

_ENDS_TURN = (Did.DISCARDED, Did.DECLARED, Did.KNOCKED, Did.PLAYED_TILES)


def new_cards(marked: Cards, before: Scene, now: Scene) -> Cards:
    """A card is new from when it is drawn, taken or bought until its player has ended a turn."""
    old, state, seat = before.state, now.state, now.seat
    if not (old and state) or seat != before.seat or old.phase is Phase.DEAL or state.over:
        return ()
    shared = min(len(old.log), len(state.log))
    own = [event.did for event in state.log[shared:] if event.seat == seat]
    if old.log[:shared] != state.log[:shared] or any(did in _ENDS_TURN for did in own):
        return ()
    if own and (gained := without(state.hands[seat], old.hands[seat])):
        is_other_hand = len(gained) > 1 and bool(without(old.hands[seat], state.hands[seat]))
        return () if is_other_hand else gained
    if len(state.log) == len(old.log) and state.hands[seat] != old.hands[seat]:
        return ()  # another position altogether
    return without(marked, without(marked, state.hands[seat]))
