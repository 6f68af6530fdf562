"""Finds out whether a child has earned something new. It is light, as the home screen asks at the start."""

from tutor.play.rewards import REWARDS
from tutor.ui.app import App, Screen


class AnnouncingScreen(Screen):
    """One that a child comes back to from the table, and so is shown what was earned there."""

    _is_back = True

    def shown(self) -> None:
        self._is_back = True

    def update(self) -> bool:
        is_back, self._is_back = self._is_back, False
        if is_back and not self.announce():
            self.welcome_back()
        return is_back

    def announce(self) -> bool:
        """Returns whether it opened a screen. It is asked again when that closes."""
        return announce_new(self.app)

    def welcome_back(self) -> None:
        """Once there is nothing more to announce."""
        return


def announce_new(app: App) -> bool:
    """Opens one celebration of all that was earned since the last. Returns whether there was anything."""
    if app.projector:
        return False
    progress = app.store.progress
    earnings = progress.earnings()
    if not (new := earnings.new()):
        return False
    from tutor.ui.album.celebration import Celebration

    # What is new is put on unasked, unless the child has gone back to something older.
    outfit = progress.outfit()
    latest = {reward.kind: reward for reward in REWARDS if reward in earnings.shown}
    chosen = {kind for kind, reward in latest.items() if outfit.having(reward) != outfit}
    for reward in new:
        if reward.kind not in chosen:
            outfit = outfit.having(reward)
    app.wear(outfit)
    progress.mark_shown(new)
    app.open(Celebration(app, new))
    return True
