"""Finds out whether a child has earned something new. It is light, as the home screen asks at the start."""

from tutor.play.rewards import RewardKind
from tutor.ui.app import App


def announce_new(app: App) -> bool:
    """Opens one celebration of all that was earned since the last. Returns whether there was anything."""
    if app.projector:
        return False
    progress = app.store.progress
    earnings = progress.earnings()
    if not (new := earnings.new()):
        return False
    from tutor.ui.album.celebration import Celebration

    # The first hat and the first back are put on unasked. After that the child has made a choice.
    firsts = set(RewardKind) - {reward.kind for reward in earnings.shown}
    outfit = progress.outfit()
    for reward in new:
        if reward.kind in firsts:
            outfit = outfit.having(reward)
    app.wear(outfit)
    progress.mark_shown(new)
    app.open(Celebration(app, new))
    return True
