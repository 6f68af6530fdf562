"""Collect: the pupils' codes and files gather in a list, and are merged when the teacher has seen it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from tutor.cards.malformed import Malformed
from tutor.progress.transfer.marker import HAND_IN_FILE, is_marked
from tutor.progress.transfer.profile import Profile
from tutor.progress.work.collection import Collection, Waiting
from tutor.progress.work.hand_in import read_code, read_file
from tutor.ui import theme
from tutor.ui.adults.gate import Gate
from tutor.ui.adults.importing import Refusals
from tutor.ui.adults.invitation import place_invitation
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import Dialog, close_button, confirm, tell
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.menu_page import Pager, menu_page
from tutor.ui.page import Action, Page
from tutor.ui.teachers.pupil_tiles import PupilTile, place_pupils
from tutor.ui.teachers.whose import WhoseScreen
from tutor.ui.viewfinder import Viewfinder
from tutor.words.errors import describe
from tutor.words.language import _, ngettext

_MOST_LOOKED_AT = 5000  # files in a folder


def hand_ins_in(folder: Path, pattern: str = "**/*") -> list[Path]:
    """A learning platform's download has a folder for each pupil."""
    with suppress(OSError):
        paths = islice(folder.glob(pattern), _MOST_LOOKED_AT)
        return sorted(path for path in paths if path.is_file() and is_marked(path, HAND_IN_FILE))
    return []


def collect_file(app: App, path: Path, behind_gate: bool) -> None:
    """For one that is dropped on another screen."""
    app.open(screen := CollectScreen(app, behind_gate))
    screen.dropped_file(path)


class CollectScreen(Screen):
    """Outside the adults' pages, saving asks at the gate. `see_class` is offered after it."""

    def __init__(self, app: App, behind_gate: bool = True, see_class: Action | None = None) -> None:
        super().__init__(app)
        self._behind_gate, self._see_class = behind_gate, see_class
        self._collection = Collection(app.store)
        self._waiting: list[Waiting] | None = None
        self._viewfinder, self._pager = Viewfinder(app), Pager()
        self._news: Callable[[], str] | None = None  # of the last code
        self._is_bad_news = False

    @property
    def waiting(self) -> list[Waiting]:
        if self._waiting is None:
            self._waiting = self._collection.waiting()
        return self._waiting

    def lay_out(self, page: Page) -> None:
        metrics, gap, viewfinder = page.metrics, page.metrics.gap, self._viewfinder
        room = menu_page(page, self.app, _("Collect"), tall=True)
        self._buttons(page, take(room, "bottom", metrics.button, gap))
        words, is_trouble = self._words()
        if viewfinder.is_on or self.waiting:
            lines = 2 if metrics.cramped or metrics.upright else 1
            height = max(lines * metrics.line, page.measure(words, bold=True, width=room.width).height)
            page.text(
                take(room, "bottom", height, gap), words, theme.BERRY if is_trouble else theme.INK, bold=True
            )
        else:
            place_invitation(page, room, words, is_trouble=is_trouble)
        if viewfinder.is_on:
            side, length = ("top", room.height) if metrics.upright else ("left", room.width)
            spot = take(room, side, length * 9 // 20, gap)
            for button in viewfinder.switch_buttons():
                button.place(page, take(spot, "bottom", metrics.button, gap))
            viewfinder.place(page, spot)
        names = self._collection.names()
        place_pupils(page, room, [self._tile(each, names) for each in self.waiting], self._pager)
        page.speech = "" if viewfinder.is_on else words

    def shown(self) -> None:
        self._waiting = None

    def update(self) -> bool:
        self._viewfinder.update()
        return False

    def key(self, press: KeyPress) -> bool:
        return self._pager.key(press)

    def back(self) -> None:
        if any(each.changes for each in self.waiting):
            leave = self.app.close
            confirm(
                self.app,
                lambda: _("These are not saved yet. Do you want to leave without them?"),
                lambda: Button("yes", _("Leave"), "back", leave, Tone.DANGER),
            )
        else:
            self.app.close()

    def code_read(self, text: str) -> bool:
        if self._viewfinder.is_new(text):
            try:
                self._collection.add(hand_in := read_code(text))
            except Malformed as error:
                self._news, self._is_bad_news = partial(describe, error), True
            else:
                self._waiting, self._pager.index = None, 0
                self._news, self._is_bad_news = partial(self._scanned, hand_in), False
                self.app.play_sound("pop")
            self.app.refresh()
        return True

    def dropped_file(self, path: Path) -> bool:
        """Files that come together get one message about those that were refused."""
        app = self.app
        refusals = app.screen if isinstance(app.screen, Refusals) else Refusals(app)
        while app.screen is not self:
            app.close()  # the gate too, since the adult has not seen the longer list
        for each in (path.is_dir() and hand_ins_in(path)) or [path]:
            try:
                self._collection.add(read_file(each))
            except Malformed as error:
                refusals.errors.append(error)
        self._waiting = self._news = None
        if refusals.errors:
            app.open(refusals)
        return True

    def _words(self) -> tuple[str, bool]:
        """And whether they tell of trouble."""
        if self._viewfinder.failed:
            return _("The camera cannot be used. Allow it in the settings, or collect files."), True
        if self._viewfinder.is_on:
            return (
                (self._news(), self._is_bad_news) if self._news else (_("Hold up one code at a time."), False)
            )
        if not self.waiting:
            return _("The pupils press “Hand in”. Scan their codes, or drop all their files here."), False
        if not any(each.changes for each in self.waiting):
            return _("All this is here already."), False
        if not all(each.owner for each in self.waiting):
            return _("Tap each yellow name, and choose who it is."), False
        return _("Check the names, and tap one to change it. Nobody loses a star."), False

    def _scanned(self, hand_in: Profile) -> str:
        """A namesake is easiest to place while they stand there."""
        is_unknown = any(each.hand_in.id == hand_in.id and not each.owner for each in self.waiting)
        words = _("Tap {name}, and choose who it is.") if is_unknown else _("Thank you, {name}! Next one.")
        return words.format(name=hand_in.name or _("No name"))

    def _buttons(self, page: Page, row: Rect) -> None:
        files, gap, is_on = self.app.platform.files, page.metrics.gap, self._viewfinder.is_on
        tone = Tone.CHOSEN if is_on else Tone.PLAIN if self.waiting else Tone.PRIMARY
        scan = Button(
            "scan", _("Stop") if is_on else _("Scan"), "camera", partial(self._scan, not is_on), tone
        )
        choose = Button(
            "choose", _("Choose files") if files.pick else _("Find files"), "folder", files.pick or self._find
        )
        widest = max(Button("", label, "camera", None).width(page) for label in (_("Stop"), _("Scan")))
        scan.place(page, take(row, "left", widest, gap))
        choose.place(page, take(row, "left", choose.width(page), gap))
        action = self._ask if any(each.changes for each in self.waiting) else None
        label = _("Save {count}").format(count=len(self.waiting)) if action else _("Save")
        widest = Button("", _("Save {count}").format(count=100), "check", None).width(page)
        Button("save", label, "check", action, Tone.GO).place(page, take(row, "right", widest))

    def _tile(self, waiting: Waiting, names: dict[int, str]) -> PupilTile:
        hand_in, owner = waiting.hand_in, waiting.owner
        if not owner:
            detail = _("Who is this?")
        elif waiting.is_new_pupil:
            detail = _("New pupil")
        elif not waiting.changes:
            detail = _("Nothing new")
        elif names[owner.id].casefold() != hand_in.name.casefold():
            detail = _("is {name}").format(name=names[owner.id])
        else:
            count = len(hand_in.stars)
            detail = ngettext("{count} lesson", "{count} lessons", count).format(count=count)
        whose = WhoseScreen(self.app, self._collection, waiting)
        name, tone = hand_in.name or _("No name"), Tone.PLAIN if owner else Tone.PRIMARY
        return PupilTile(
            ("pupil", hand_in.id), hand_in.shown_picture, name, detail, partial(self.app.open, whose), tone
        )

    def _scan(self, on: bool) -> None:
        self._viewfinder.turn(on)
        self._news = None

    def _find(self) -> None:
        """In place of a picker."""
        folders = self.app.platform.files.folders
        assert folders
        found = [*hand_ins_in(folders.downloads, "*.json"), *hand_ins_in(folders.documents, "*.json")]
        for path in found:
            self.dropped_file(path)
        if not found:
            tell(
                self.app,
                lambda: _(
                    "No pupil’s file is in Downloads or Documents. Drop the files here, or their folder."
                ),
            )

    def _ask(self) -> None:
        """For each owner that is not known, and then at the gate."""
        app = self.app
        if unknown := next((each for each in reversed(self.waiting) if not each.owner), None):
            app.open(WhoseScreen(app, self._collection, unknown, then=self._ask_on))
        elif self._behind_gate:
            self._save()
        else:
            app.open(Gate(app, lambda: _("An adult must agree to this."), self._save))

    def _ask_on(self) -> None:
        """After the last answer, the teacher sees the whole list again."""
        if not all(each.owner for each in self.waiting):
            self._ask()

    def _save(self) -> None:
        app = self.app
        count = len(self._collection.save())
        app.close()
        if app.store.database.is_saved:
            app.open(Dialog(app, partial(_saved, count), self._onward, "happy"))
        else:
            tell(
                app,
                lambda: _("The results are here now, but could not be saved. Collect them again later."),
                "oops",
            )

    def _onward(self) -> list[Button]:
        grid = Button("class", _("See the class"), "people", self._see_class)
        return [close_button(_("OK"), "check"), *[grid] * bool(self._see_class)]


def _saved(count: int) -> str:
    return ngettext(
        "The results of {count} pupil are saved.", "The results of {count} pupils are saved.", count
    ).format(count=count)
