"""The few words that computer players say for themselves. Each animal has its own manner."""

from collections.abc import Collection
from typing import NamedTuple

from tutor.coach import coach
from tutor.coach.review import Played
from tutor.play.players import Player
from tutor.rules.game import Did, State
from tutor.rules.moves import Draw, Take
from tutor.rules.view import view_of
from tutor.words.language import N_, _

Sayings = tuple[tuple[int, str], ...]


class _Manner(NamedTuple):
    won: str
    lost: str
    took: str
    meld: str  # anybody's


# The fox is sly, the hare eager, the bear slow, the puffin a sailor, the otter playful and the elk polite.
MANNERS = {
    "fox": _Manner(
        N_("Just as I planned!"), N_("You outfoxed me!"), N_("Heh, mine now!"), N_("Very cunning!")
    ),
    "hare": _Manner(
        N_("Hop, hop, hooray!"), N_("Wow, so quick!"), N_("Ooh, ooh, that one!"), N_("Hoppity hop!")
    ),
    "bear": _Manner(N_("Sweet as honey!"), N_("Have a bear hug!"), N_("Mmm, tasty."), N_("Mmm, not bad.")),
    "puffin": _Manner(N_("Land ahoy!"), N_("Well sailed!"), N_("What a catch!"), N_("Shipshape!")),
    "otter": _Manner(N_("Wheee, I won!"), N_("That was fun!"), N_("Splash, got it!"), N_("Ooh, shiny!")),
    "elk": _Manner(
        N_("What an honour!"), N_("My congratulations!"), N_("Thank you kindly."), N_("How elegant!")
    ),
}


def sayings(
    state: State, players: tuple[Player, ...], people: Collection[int], last: Played | None = None
) -> Sayings:
    """What is said about the latest thing that happened. `people` are the seats that speak for themselves."""
    manners = {
        seat: MANNERS[player.picture]
        for seat, player in enumerate(players)
        if seat not in people and player.picture in MANNERS
    }
    if state.outcome:
        winners = state.outcome.winners
        # A loser's words are for a child who has won.
        to_a_child = any(seat in people for seat in winners)
        return tuple(
            (seat, _(manner.won if seat in winners else manner.lost))
            for seat, manner in manners.items()
            if seat in winners or to_a_child
        )
    if not (state.log and manners):
        return ()
    event = state.log[-1]
    if event.seat in manners and event.did in (Did.TOOK, Did.BOUGHT):
        return ((event.seat, _(manners[event.seat].took)),)
    if event.did is Did.LAID or (last and len(people) == 1 and last.seat in people and _made_a_meld(last)):
        seat = event.seat if event.seat in manners else min(manners)
        return ((seat, _(manners[seat].meld)),)
    return ()


def _made_a_meld(played: Played) -> bool:
    """In a game where melds stay in the hand."""
    if played.after.game.has_table or not isinstance(played.move, Draw | Take):
        return False
    before, after = (
        sum(group.complete for group in coach.groups(view_of(state, played.seat)))
        for state in (played.before, played.after)
    )
    return after > before
