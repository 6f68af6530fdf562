"""What lies behind the adults' door."""

from collections.abc import Callable
from pathlib import Path

from tutor.lessons.entry import OWN, Entry
from tutor.ui.adults.files import FilesScreen
from tutor.ui.adults.screen import AdultsScreen
from tutor.ui.adults.tile_menu import place_tiles
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button
from tutor.ui.geometry import take
from tutor.ui.home.dropped import use_file
from tutor.ui.home.settings import SettingsScreen
from tutor.ui.home.voices import VoicesScreen
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Action, Page
from tutor.ui.teachers.menu import TeachersMenu
from tutor.words.games import course_name
from tutor.words.language import _


class AdultsMenu(Screen):
    def __init__(self, app: App, our_table: Action, score_pad: Action, play: Callable[[Entry], None]) -> None:
        super().__init__(app)
        self._our_table, self._score_pad, self._play = our_table, score_pad, play
        self._lacks_voice = False

    def lay_out(self, page: Page) -> None:
        metrics, buttons = page.metrics, self._buttons()
        room = menu_page(page, self.app, _("For adults"))
        if not self.app.platform.files.folders:
            warning = _("Safari deletes the progress after seven days away. See “Where are the files?”")
            page.text(
                take(room, "bottom", page.measure(warning, width=room.width).height, metrics.gap), warning
            )
        place_tiles(page, room, buttons)

    def dropped_file(self, path: Path) -> bool:
        use_file(self.app, path, self._play, behind_gate=True)
        return True

    def update(self) -> bool:
        lacks = self.app.store.settings.voice and self.app.voice.available is False
        if lacks != self._lacks_voice:
            self._lacks_voice = lacks
            self.app.refresh()
        return False

    def _buttons(self) -> list[Button]:
        app = self.app
        no_voice = Button("no-voice", _("No voice"), "mute", lambda: app.open(VoicesScreen(app)))
        own_lessons = Button("own-lessons", course_name(OWN), "book", self._own_lessons)
        return [
            Button("teachers", _("For teachers"), "pencil", lambda: app.open(TeachersMenu(app))),
            Button("reports", _("Progress"), "people", lambda: app.open(AdultsScreen(app))),
            Button("settings", _("Settings"), "settings", lambda: app.open(SettingsScreen(app))),
            app.projector_button(),
            Button("our-table", _("Our table"), "table", self._our_table),
            Button("score-pad", _("Score pad"), "pad", self._score_pad),
            own_lessons,
            Button("move", _("Move progress"), "save", self._move_progress),
            Button("files", _("Where are the files?"), "folder", lambda: app.open(FilesScreen(app))),
            *[no_voice] * self._lacks_voice,
        ]

    def _own_lessons(self) -> None:
        from tutor.ui.adults.own_lessons import OwnLessonsScreen  # imports pydantic, which is slow

        self.app.open(OwnLessonsScreen(self.app, self._play))

    def _move_progress(self) -> None:
        from tutor.ui.adults.moving import MovingScreen  # as above

        self.app.open(MovingScreen(self.app))
