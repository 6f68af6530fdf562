"""The sound that goes with a change of scene."""

from tutor.play.scene import Mood, Scene
from tutor.rules.game import Did, Phase

_BY_MOOD = {Mood.OOPS: "oops", Mood.HAPPY: "right", Mood.CHEER: "finish"}


def sound_for(before: Scene, now: Scene) -> str | None:
    if now.mood in _BY_MOOD and (now.mood is Mood.OOPS or now.mood is not before.mood):
        return _BY_MOOD[now.mood]
    if now.state is None or now.state == before.state:
        return None
    if now.state.phase is Phase.DEAL:
        return "deal" if any(now.state.hands) else "shuffle"
    if before.state and any(event.did is Did.REFILLED for event in now.state.events_since(before.state)):
        return "shuffle"
    return "tile" if now.state.game.tiles else "card"
