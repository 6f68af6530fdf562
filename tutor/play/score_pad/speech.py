"""What the guide says over a score pad."""

from tutor.play.remark import say
from tutor.play.scene import Mood, Scene
from tutor.play.score_pad.pad import MOST_ROUNDS, Pad
from tutor.rules.game import State
from tutor.words.games import game_name, words_for
from tutor.words.language import _, ngettext
from tutor.words.options import length_label
from tutor.words.round_result import match_result


def scene_of(pad: Pad) -> Scene:
    title = f"{game_name(pad.game.name)} · {length_label(pad.game, pad.setup.length, pad.setup.first_round)}"
    if pad.coming is None:
        best = max(pad.totals)
        despite = not pad.game.lowest_wins and all(pad.totals[seat] < best for seat in pad.winners)
        why = _("The first to reach the goal wins, whatever the bonuses come to.") if despite else ""
        return Scene(title, say(match_result(pad.winners, pad.names), why), Mood.CHEER)
    if pad.is_full:
        return Scene(title, _("The pad is full. It has room for {count} rounds.").format(count=MOST_ROUNDS))
    return Scene(title, say(_deal(pad, pad.coming), _aim(pad, pad.coming)))


def leading_seat(state: State) -> int:
    """Who gets the round going: the dealer, or the first to play where tiles are simply picked."""
    return state.after(state.dealer) if state.game.tiles else state.dealer


def _deal(pad: Pad, state: State) -> str:
    count = state.game.hand_size(len(pad.players), state.round)
    if state.game.tiles:
        text = _("Everybody takes {count} tiles, and {first} begins.")
    else:
        text = _("{name} deals {count} cards each, and {first} begins.")
    return text.format(name=pad.names[state.dealer], count=count, first=pad.names[state.after(state.dealer)])


def _aim(pad: Pad, state: State) -> str:
    game, target = state.game, pad.setup.length.target
    if game.has_contracts:
        return _("This round we collect {contract}.").format(contract=words_for(game).contract(state.round))
    if not pad.entries:
        return _("Tap a player to change that.")
    if state.round == pad.setup.length.rounds:
        return _("This is the last round!")
    if len(pad.leaders) != 1:
        return _("Nobody is ahead of the rest.")
    name, missing = pad.names[pad.leaders[0]], target - pad.standings[pad.leaders[0]]
    if target and game.has_points:
        text = ngettext("{name} needs {count} more point.", "{name} needs {count} more points.", missing)
        return text.format(name=name, count=missing)
    return _("{name} is in the lead.").format(name=name)
