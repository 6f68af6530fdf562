"""The sound that goes with a change of scene."""

from tutor.play.scene import Mood, Pick, Scene
from tutor.rules.game import Did, Phase
from tutor.ui.table.faces import has_lost

_BY_MOOD = {Mood.OOPS: "oops", Mood.HAPPY: "right", Mood.CHEER: "finish"}


def sound_for(before: Scene, now: Scene) -> str | None:
    if now.state and now.state.over and before.state and not before.state.over:
        return "comfort" if has_lost(now) else "win"
    if now.mood in _BY_MOOD and (now.mood is Mood.OOPS or now.mood is not before.mood):
        return _BY_MOOD[now.mood]
    if made_a_meld(before, now):
        return "meld"
    if now.state is None or now.state == before.state:
        return None
    if now.state.phase is Phase.DEAL:
        return "deal" if any(now.state.hands) else "shuffle"
    if before.state and any(event.did is Did.REFILLED for event in now.state.events_since(before.state)):
        return "shuffle"
    return "tile" if now.state.game.tiles else "card"


def made_a_meld(before: Scene, now: Scene) -> bool:
    """Whether the player at the bottom has just got or laid down a meld, or picked the right cards."""
    if isinstance(before.question, Pick):
        return now.mood is Mood.HAPPY
    if not (now.state and before.state):
        return False
    own = {event.did for event in now.state.events_since(before.state) if event.seat == now.seat}
    melded = [sum(len(group.cards) for group in scene.groups if group.complete) for scene in (before, now)]
    return bool(own & {Did.LAID, Did.PLAYED_TILES} or (own and melded[1] > melded[0]))
