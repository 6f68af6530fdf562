"""Why a play with tiles is good, and what was missed."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.cards.card import JOKER, Cards
from tutor.cards.meld import Kind
from tutor.cards.tile_plays import Play, as_meld
from tutor.cards.tile_steps import Action, Rows
from tutor.coach.advice import Reason

_FEW = 4  # tiles that one sentence can name


class TileWhy(StrEnum):
    # Plays. `cards` leave the rack.
    GO_OUT = "go-out"
    OPEN = "open"  # they are worth `number`
    OPEN_AND_GO_ON = "open-and-go-on"  # `among` are worth `number`, and the rest go with the table
    ADD = "add"  # to the meld `among`
    RUN = "run"
    GROUP = "group"
    SEVERAL = "several"  # nothing on the table moves
    SPLIT = "split"  # the run `among`
    BORROW = "borrow"  # `among`, all from one meld
    USE_JOKER = "use-joker"  # from the meld `among`
    REARRANGE = "rearrange"
    JOKER_BEFORE_CAUGHT = "joker-before-caught"  # only jokers fit, and `seat` has only `number` tiles
    JOKER_AT_THE_END = "joker-at-the-end"  # only jokers fit, and the pool is empty

    # Going on from a table that has been begun. `cards` leave what is still on the rack.
    FINISH = "finish"
    FINISH_AND_WIN = "finish-and-win"
    FINISH_WITH_MORE = "finish-with-more"  # the table could be handed in as it is
    READY = "ready"  # it can be handed in as it is; here `cards` have left the rack already

    KEEP_JOKER = "keep-joker"  # draw, since only jokers fit; one costs `number`

    # No play is possible.
    NO_MELD = "no-meld"  # to open with
    TOO_LOW = "too-low"  # the richest melds, `cards`, are worth `number`
    NOTHING_FITS = "nothing-fits"
    PASS = "pass"

    # Slips. `cards` could have been played.
    COULD_GO_OUT = "could-go-out"
    COULD_OPEN = "could-open"  # they are worth `number`
    COULD_PLAY = "could-play"
    COULD_PLAY_MORE = "could-play-more"  # `number` more
    COULD_KEEP_JOKER = "could-keep-joker"  # `cards` are jokers, and no other tile was played


@dataclass(frozen=True, slots=True)
class TileReason(Reason):
    """A reason that only this game has."""


def reason_for(play: Play, table: Rows) -> TileReason:
    """What kind of play it is, by the steps that it takes."""
    first, tiles = play.steps[0], play.tiles
    moved = [step for step in play.steps if step.source is not None]
    if not moved and len(play.steps) == 1:
        if first.action is Action.LAY:
            return TileReason(
                TileWhy.RUN if as_meld(first.tiles).kind is Kind.RUN else TileWhy.GROUP, first.tiles
            )
        assert first.target is not None
        return TileReason(TileWhy.ADD, first.tiles, table[first.target])
    if not moved:
        return TileReason(TileWhy.SEVERAL, tiles)
    sources = {step.source for step in moved if step.source is not None}
    if len(sources) > 1 or len(tiles) > _FEW:
        return TileReason(TileWhy.REARRANGE, tiles)
    meld = table[sources.pop()]
    borrowed: Cards = sum((step.tiles for step in moved), ())
    if any(step.action is Action.SPLIT for step in moved):
        return TileReason(TileWhy.SPLIT, tiles, meld)
    if borrowed == (JOKER,):
        return TileReason(TileWhy.USE_JOKER, tiles, meld)
    if len(moved) == 1 and moved[0].action is not Action.JOIN:
        return TileReason(TileWhy.BORROW, tiles, borrowed)
    return TileReason(TileWhy.REARRANGE, tiles)
