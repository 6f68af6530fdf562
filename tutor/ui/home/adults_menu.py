"""What lies behind the adults' door."""

from functools import partial

from tutor.ui import theme
from tutor.ui.adults.files import FilesScreen
from tutor.ui.adults.screen import AdultsScreen
from tutor.ui.app import App, Screen
from tutor.ui.art import icons
from tutor.ui.buttons import Button
from tutor.ui.children.tile import tile, tile_grid
from tutor.ui.dialogs import tell
from tutor.ui.geometry import square, take
from tutor.ui.home.settings import SettingsScreen
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Action, Page
from tutor.words.language import _


class AdultsMenu(Screen):
    def __init__(self, app: App, our_table: Action) -> None:
        super().__init__(app)
        self._our_table = our_table
        self._lacks_voice = False

    def lay_out(self, page: Page) -> None:
        metrics, buttons = page.metrics, self._buttons()
        room = menu_page(page, self.app, _("For adults"))
        for button, rect in zip(buttons, tile_grid(page, room, len(buttons), 1.4), strict=True):
            assert button.action
            face = tile(page, button.key, rect, button.label, button.action)
            inside = face.inflate(-2 * metrics.gap, -2 * metrics.gap)
            words = take(inside, "bottom", 2 * metrics.line)
            page.text(words, button.label, size=metrics.speech, bold=True, owner=button.key)
            size = min(inside.height, metrics.px(104))
            icon = icons.icon(button.icon, size, theme.FELT)
            page.picture(square(size, midbottom=inside.midbottom), icon, solid=True, owner=button.key)

    def update(self) -> bool:
        lacks = self.app.store.settings.voice and self.app.voice.available is False
        if lacks != self._lacks_voice:
            self._lacks_voice = lacks
            self.app.refresh()
        return False

    def _buttons(self) -> list[Button]:
        app = self.app
        projector = _("Projector off") if app.projector else _("Projector")
        no_voice = Button("no-voice", _("No voice"), "mute", partial(tell, app, app.voice.no_voice_words))
        return [
            Button("reports", _("Progress"), "people", lambda: app.open(AdultsScreen(app))),
            Button("settings", _("Settings"), "settings", lambda: app.open(SettingsScreen(app))),
            Button("projector", projector, "projector", self._switch_projector),
            Button("our-table", _("Our table"), "table", self._our_table),
            Button("files", _("Where are the files?"), "folder", lambda: app.open(FilesScreen(app))),
            *[no_voice] * self._lacks_voice,
        ]

    def _switch_projector(self) -> None:
        self.app.use_projector(not self.app.projector)
        self.app.go_home()
