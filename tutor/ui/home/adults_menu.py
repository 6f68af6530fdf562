"""What lies behind the adults' door."""

from collections.abc import Callable
from pathlib import Path

from tutor.lessons.entry import OWN, Entry
from tutor.ui.adults.files import FilesScreen
from tutor.ui.adults.screen import AdultsScreen
from tutor.ui.adults.tile_menu import MenuItem, place_tiles
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button
from tutor.ui.geometry import take
from tutor.ui.home.dropped import use_file
from tutor.ui.home.settings import SettingsScreen
from tutor.ui.home.voices import VoicesScreen
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Action, Page
from tutor.ui.teachers.menu import TeachersMenu, projector_item
from tutor.words.games import course_name
from tutor.words.language import _


class AdultsMenu(Screen):
    def __init__(self, app: App, our_table: Action, score_pad: Action, play: Callable[[Entry], None]) -> None:
        super().__init__(app)
        self._our_table, self._score_pad, self._play = our_table, score_pad, play
        self._lacks_voice = False

    def lay_out(self, page: Page) -> None:
        metrics = page.metrics
        room = menu_page(page, self.app, _("For adults"))
        if not self.app.platform.files.folders:
            warning = _("Safari deletes the progress after seven days away. See “Where are the files?”")
            page.text(
                take(room, "bottom", page.measure(warning, width=room.width).height, metrics.gap), warning
            )
        place_tiles(page, room, self._items())

    def dropped_file(self, path: Path) -> bool:
        use_file(self.app, path, self._play, behind_gate=True)
        return True

    def update(self) -> bool:
        lacks = self.app.store.settings.voice and self.app.voice.available is False
        if lacks != self._lacks_voice:
            self._lacks_voice = lacks
            self.app.refresh()
        return False

    def _items(self) -> list[MenuItem]:
        app = self.app

        def opener(screen: Callable[[App], Screen]) -> Action:
            return lambda: app.open(screen(app))

        teachers = Button("teachers", _("For teachers"), "school", opener(TeachersMenu))
        own_lessons = Button("own-lessons", course_name(OWN), "book", self._own_lessons)
        files = Button("files", _("Where are the files?"), "folder", opener(FilesScreen))
        no_voice = Button("no-voice", _("No voice"), "mute", opener(VoicesScreen))
        return [
            (teachers, _("Plans, the class and printing")),
            (Button("reports", _("Progress"), "people", opener(AdultsScreen)), _("How each child is doing")),
            (
                Button("settings", _("Settings"), "settings", opener(SettingsScreen)),
                _("Sound, voice and text"),
            ),
            projector_item(app),
            (Button("our-table", _("Our table"), "table", self._our_table), _("Help with real cards")),
            (Button("score-pad", _("Score pad"), "pad", self._score_pad), _("Counts the points for you")),
            (own_lessons, _("Write, check and try")),
            (Button("move", _("Move progress"), "swap", self._move_progress), _("Or make a backup")),
            (files, _("What is stored, and where")),
            *[(no_voice, _("How to get one"))] * self._lacks_voice,
        ]

    def _own_lessons(self) -> None:
        from tutor.ui.adults.own_lessons import OwnLessonsScreen  # imports pydantic, which is slow

        self.app.open(OwnLessonsScreen(self.app, self._play))

    def _move_progress(self) -> None:
        from tutor.ui.adults.moving import MovingScreen  # as above

        self.app.open(MovingScreen(self.app))
