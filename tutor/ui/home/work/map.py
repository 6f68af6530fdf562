"""Handed-out work as a short road of its own, which ends at handing in."""

from functools import partial

from tutor.lessons.entry import OWN, Entry
from tutor.lessons.problems import Broken
from tutor.play.course_progress import CourseProgress
from tutor.play.players import Player
from tutor.progress.work.model import Work
from tutor.ui.album.announce import AnnouncingScreen
from tutor.ui.app import App
from tutor.ui.art import places, stops
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.editor import PlayerEditor
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.dialogs import tell
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, take
from tutor.ui.home import header
from tutor.ui.home.course_map import CourseMap, Stop
from tutor.ui.home.paged_road import PagedRoad
from tutor.ui.page import Action, Page
from tutor.ui.saving import describe_broken
from tutor.ui.stops import picture_of
from tutor.ui.table.lesson import LessonScreen
from tutor.words.language import _

_LAST_STOP = "last-stop"


class WorkMap(AnnouncingScreen):
    """Home leads here from a lesson. A pupil with no name is asked for one, once and when handing in."""

    is_home = True

    def __init__(self, app: App, work: Work) -> None:
        super().__init__(app)
        self._work, self._entries = work, work.entries(app.store.work_folder)
        self._road = PagedRoad()
        self._asked: set[int] = set()

    def lay_out(self, page: Page) -> None:
        metrics = page.metrics
        all_stops, coming = self._stops()
        area = metrics.window.inflate(-metrics.size[0] // 25, -2 * metrics.gap)
        take(area, "top", round(metrics.size[1] * (places.HORIZON + 0.04)) - area.top)
        road, shown = self._road.over(area, metrics, all_stops, coming, titled=True)
        course_map = CourseMap(page, OWN, road, shown, coming.key)
        course_map.place_ground(self._road.goes_on)
        course_map.place_stops(self.app.learner)
        self._road.place_buttons(page)
        is_done = coming.key == _LAST_STOP
        self._header(page, header.row_for(page), is_done)
        page.default = (coming if coming in shown else shown[0]).key
        point = _("Tap where the hand points.")
        page.speech = _("All done! Now you can hand in.") if is_done else f"{point} {coming.title}"

    def announce(self) -> bool:
        child = self.app.store.child
        if child.name or child.id in self._asked:
            return super().announce()
        self._asked.add(child.id)
        self.app.open(_NameScreen(self.app))
        return True

    def key(self, press: KeyPress) -> bool:
        return self._road.key(press)

    def _stops(self) -> tuple[list[Stop], Stop]:
        """All of them, and the next: the one that was left half-way, or else the first unfinished."""
        saved, card_style = self.app.store.progress, self.app.metrics.card_style
        progress = CourseProgress(saved.stars(), *(saved.place() or ()))
        found = [
            Stop(
                ("stop", entry.id),
                entry.title(),
                picture_of(entry, number, card_style),
                partial(self._open, entry, progress.step_in(entry)),
                number,
                progress.stars.get(entry.id, 0),
            )
            for number, entry in enumerate(self._entries, 1)
        ]
        end = Stop(_LAST_STOP, _("Hand in"), partial(stops.with_icon, "inbox", len(found) + 1), self._hand_in)
        unfinished = [stop for stop in found if not stop.stars]
        begun = [stop for stop in unfinished if progress.step and stop.key == ("stop", progress.lesson)]
        return [*found, end], [*begun, *unfinished, end][0]

    def _header(self, page: Page, row: Rect, is_done: bool) -> None:
        app, metrics, gap = self.app, page.metrics, page.metrics.gap
        title = Rect(row.left, row.bottom + gap, row.width, metrics.button)
        header.child(page, row, app, self._album, lambda: app.open(ChildrenScreen(app)))
        leave = Button("leave", _("Close"), "cross", app.close)
        hand_in = Button(
            "hand-in", _("Hand in"), "inbox", self._hand_in, Tone.PRIMARY if is_done else Tone.PLAIN
        )
        for button in (leave, hand_in):
            width = button.width(page, True) + gap
            button.place(page, take(row, "right", width, gap), stacked=True)
        words = self._work.heading() or _("From the teacher")
        width = page.measure(words, metrics.speech, bold=True).width + 5 * gap
        title = title.inflate(min(0, width - title.width), 0)
        if (raised := title.move_to(centery=row.centery)).left >= row.left and raised.right <= row.right:
            title = raised
        page.panel(title, radius=title.height, shadow=True)
        page.text(title.inflate(-4 * gap, 0), words, size=metrics.speech, bold=True, trim=True)

    def _open(self, entry: Entry, step: int) -> None:
        try:
            self.app.open(LessonScreen(self.app, entry, step))
        except Broken as error:
            tell(self.app, partial(describe_broken, self.app, error), "oops")

    def _album(self) -> None:
        from tutor.ui.album.screen import AlbumScreen

        self.app.open(AlbumScreen(self.app))

    def _hand_in(self) -> None:
        from tutor.ui.home.work.hand_in import HandInScreen  # The QR library is slow to import.

        app = self.app
        app.open(HandInScreen(app, self._work) if app.store.child.name else _NameScreen(app, self._hand_in))


class _NameScreen(PlayerEditor):
    def __init__(self, app: App, then: Action | None = None) -> None:
        store, child = app.store, app.store.child

        def save(player: Player) -> None:
            store.rename_child(child, player.name)
            store.change_picture(child, player.picture)

        super().__init__(app, Player("", child.picture), save)
        self._then = then

    def prompts(self) -> tuple[str, str]:
        return _("Who are you?"), _("Write your first name, so your teacher knows it is you.")

    def done(self) -> None:
        if not self.name.strip():
            self._remark = lambda: _("Write your first name first.")
            return
        super().done()
        if self._then:
            self._then()
