"""The small steps of a play with tiles, as something to do and as something that a player does."""

from tutor.cards.tile_steps import Action, TileStep
from tutor.words.language import N_, _
from tutor.words.markup import chips

_INSTRUCTIONS = {
    Action.LAY: N_("Lay down {tiles} from your rack."),
    Action.ADD: N_("Put {tiles} from your rack here."),
    Action.SPLIT: N_("Split this run. Pull {tiles} away."),
    Action.TAKE: N_("Start a new meld with {tiles} from the table."),
    Action.MOVE: N_("Move {tiles} over here."),
    Action.JOIN: N_("Join {tiles} to these tiles."),
    Action.BACK: N_("Put {tiles} back on your rack."),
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
    return _(_INSTRUCTIONS[step.action]).format(tiles=chips(step.tiles))


def narration(step: TileStep, name: str) -> str:
    return _(_NARRATIONS[step.action]).format(name=name, tiles=chips(step.tiles))
