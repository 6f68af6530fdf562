"""The small steps of a play with tiles: what to do and what for, and what a player does."""

from tutor.cards.meld import Kind
from tutor.cards.tile_plays import as_meld
from tutor.cards.tile_steps import Action, Aim, TileStep
from tutor.words.language import N_, _
from tutor.words.markup import chips

_NAMED = 5  # a longer run is named by its ends

_INSTRUCTIONS = {
    Action.LAY: N_("Lay down {tiles} from your rack."),
    Action.ADD: N_("Put {tiles} from your rack here."),
    Action.SPLIT: N_("Split this run. Pull {tiles} away."),
    Action.TAKE: N_("Start a new meld with {tiles} from the table."),
    Action.MOVE: N_("Move {tiles} over here."),
    Action.JOIN: N_("Join {tiles} to these tiles."),
    Action.BACK: N_("Put {tiles} back on your rack."),
}

_AIMS = {
    Aim.MELD: N_("That makes {tiles}."),
    Aim.TOWARDS: N_("We are building {tiles}."),
    Aim.ROOM: N_("That makes a place for {tiles} from your rack."),
    Aim.RELEASE: N_("Then we can use {tiles} in another meld."),
    Aim.FREE: N_("Then we can use {tiles} somewhere else."),
    Aim.LEFT_OVER: N_("Then nothing is left over there."),
    Aim.NO_PLACE: N_("We do not need that in this play."),
}

_NARRATIONS = {
    Action.LAY: N_("{name} puts down {tiles}."),
    Action.ADD: N_("{name} adds {tiles}."),
    Action.SPLIT: N_("{name} splits a run and pulls {tiles} away."),
    Action.TAKE: N_("{name} starts a new meld with {tiles} from the table."),
    Action.MOVE: N_("{name} moves {tiles}."),
    Action.JOIN: N_("{name} joins {tiles} to other tiles."),
    Action.BACK: N_("{name} takes {tiles} back."),
}


def instruction(step: TileStep) -> str:
    """What to do, and what it is for."""
    return f"{_(_INSTRUCTIONS[step.action]).format(tiles=chips(step.tiles))} {_aim(step)}"


def narration(step: TileStep, name: str) -> str:
    return _(_NARRATIONS[step.action]).format(name=name, tiles=chips(step.tiles))


def _aim(step: TileStep) -> str:
    tiles = step.aim_tiles
    if step.aim is Aim.MELD and len(tiles) == len(step.tiles):
        is_run = as_meld(tiles).kind is Kind.RUN
        return _("That is a whole run.") if is_run else _("That is a whole group.")
    if len(tiles) > _NAMED and step.aim in (Aim.MELD, Aim.TOWARDS):
        text = (
            _("That makes a run from {first} to {last}.")
            if step.aim is Aim.MELD
            else _("We are building a run from {first} to {last}.")
        )
        return text.format(first=chips(tiles[:1]), last=chips(tiles[-1:]))
    return _(_AIMS[step.aim]).format(tiles=chips(tiles[:_NAMED]))
