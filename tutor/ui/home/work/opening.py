"""Takes a pupil from a link, a QR code or a file into the work."""

from functools import partial
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.progress.transfer.marker import WORK_FILE, is_marked
from tutor.progress.work import received
from tutor.progress.work.link import WORK_LINK, InAFile, read_link, read_work
from tutor.progress.work.model import Work
from tutor.ui.app import App, Screen
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.dialogs import tell
from tutor.ui.geometry import columns, square, take
from tutor.ui.home.work.map import WorkMap
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.viewfinder import Viewfinder
from tutor.words import language
from tutor.words.errors import cause, describe
from tutor.words.language import _


def open_link(app: App, link: str) -> bool:
    """Returns whether it is meant as a link to work."""
    if not WORK_LINK.match(link):
        return False
    try:
        _begin(app, read_link(link))
    except InAFile as notice:
        _start_afresh(app, notice.language)
        app.open(FetchScreen(app, needs_file=True))
    except Malformed as error:
        _ask_for_help(app, error)
    return True


def open_file(app: App, path: Path) -> None:
    try:
        _begin(app, read_work(path))
    except Malformed as error:
        _ask_for_help(app, error)


def open_kept(app: App, ask_who: bool = False) -> None:
    """The work that this device was last given."""
    try:
        work = received.kept(app.store)
    except (Malformed, OSError):
        app.change(work_received="")
        tell(app, lambda: _("I cannot find the tasks any more. Scan the teacher’s code again."), "oops")
        return
    app.start_afresh()
    app.open(WorkMap(app, work))
    if ask_who:
        app.open(ChildrenScreen(app))


def _begin(app: App, work: Work) -> None:
    """Even with one child here it asks who is playing, since a class may share its tablets."""
    try:
        received.keep(app.store, work)
    except OSError as error:
        _ask_for_help(app, error)
        return
    _start_afresh(app, work.language)
    first, *others = app.store.children()
    open_kept(app, ask_who=bool(first.name or others))


def _start_afresh(app: App, teachers_language: str) -> None:
    if not app.store.settings.language:
        app.use_language(language.recognise(teachers_language) or language.current())
    if app.projector:
        app.use_projector(False)
    app.start_afresh()


def _ask_for_help(app: App, error: Malformed | OSError) -> None:
    def words() -> str:
        what = _("That did not work. Show this to your teacher.")
        return f"{what}\n{cause(error) if isinstance(error, OSError) else describe(error)}"

    tell(app, words, "oops")


class FetchScreen(Screen):
    """For where a link cannot lead: a tablet's own camera never opens the app on its home screen."""

    def __init__(self, app: App, needs_file: bool = False) -> None:
        super().__init__(app)
        self._needs_file = needs_file
        self._viewfinder = Viewfinder(app, is_on=not needs_file)
        self._saw_another_code = False

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        room = menu_page(page, self.app, _("From the teacher"))
        if buttons := self._buttons():
            row = take(room, "bottom", metrics.button, gap)
            widest = max(button.width(page) for button in buttons)
            for button, rect in zip(buttons, columns(row, len(buttons), gap, widest), strict=True):
                button.place(page, rect)
            page.default = buttons[0].key
        page.speech = self._words()
        if self._viewfinder.is_on:
            page.text(take(room, "top", 2 * metrics.line, gap), page.speech, size=metrics.speech, bold=True)
            self._viewfinder.place(page, room)
            return
        top = take(room, "top", room.height * 3 // 5, gap)
        spot = square(min(top.height, metrics.px(260)), midbottom=top.midbottom)
        page.picture(spot, figures.guide("talk" if self._needs_file else "oops", spot.width), solid=True)
        page.text(room.inflate(-room.width // 6, 0), page.speech, size=metrics.speech, anchor="midtop")

    def update(self) -> bool:
        self._viewfinder.update()
        return False

    def code_read(self, text: str) -> bool:
        if self._viewfinder.is_on and not self._viewfinder.is_new(text):
            return True
        if not open_link(self.app, text):
            self._saw_another_code = True
            self.app.refresh()
        return True

    def dropped_file(self, path: Path) -> bool:
        if is_marked(path, WORK_FILE):
            open_file(self.app, path)
        else:
            tell(self.app, lambda: _("That is not the file from your teacher. Try another one."), "oops")
        return True

    def _words(self) -> str:
        if self._needs_file and self.app.platform.files.pick:
            return _("The tasks are in a file from your teacher. Save it, and choose it here.")
        if self._needs_file:
            return _("The tasks are in a file from your teacher. Drop it here.")
        if self._viewfinder.failed:
            return _("I cannot use the camera. Ask your teacher for the link or the file.")
        if self._saw_another_code:
            return _("That is another code. Find the teacher’s code.")
        return _("Point the camera at the teacher’s code.")

    def _buttons(self) -> list[Button]:
        app, pick = self.app, self.app.platform.files.pick
        tone = Tone.PLAIN if self._viewfinder.is_on else Tone.PRIMARY
        last = Button("last", _("The last tasks"), "satchel", partial(open_kept, app))
        return [
            *[Button("choose", _("Choose a file"), "folder", pick, tone)] * bool(pick),
            *self._viewfinder.switch_buttons(),
            *[last] * bool(app.store.settings.work_received and not self._needs_file),
        ]
