"""Hand out: the teacher picks a plan, or lessons from any of the courses."""

from collections.abc import Callable
from functools import partial

from tutor.cards.malformed import Malformed
from tutor.lessons import library
from tutor.lessons.entry import OWN, Entry
from tutor.lessons.plans.files import all_plans
from tutor.lessons.problems import Broken
from tutor.progress.work.making import check_own_lessons, from_lessons, from_plan
from tutor.progress.work.model import Work
from tutor.progress.work.received import write_work
from tutor.ui import theme
from tutor.ui.adults.rows import ListRow, ListScreen, glyph, place_lead, row_height, stop_picture
from tutor.ui.app import App
from tutor.ui.art import figures, icons
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.tile import tile
from tutor.ui.dialogs import tell
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.saving import describe_broken
from tutor.ui.teachers.work_code import WorkCodeScreen
from tutor.words.errors import cause, describe
from tutor.words.games import course_name
from tutor.words.language import _, ngettext


def hand_out_plan(app: App, entry: Entry) -> None:
    _hand_out(app, partial(from_plan, entry, app.store.lessons_folder))


def _hand_out_label(count: int) -> str:
    return ngettext("Hand out {count} lesson", "Hand out {count} lessons", count).format(count=count)


def _hand_out(app: App, make: Callable[[], Work]) -> None:
    """What a pupil's device would refuse is refused here."""
    try:
        work = make()
        write_work(work)
        check_own_lessons(work)
    except Broken as error:
        tell(app, partial(describe_broken, app, error), "oops")
    except Malformed as error:
        why = Malformed("This cannot be handed out. {why}", why=error)
        tell(app, partial(describe, why), "oops")
    except OSError as error:
        tell(app, partial(cause, error), "oops")
    else:
        app.open(WorkCodeScreen(app, work))


class HandOutScreen(ListScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._plans = all_plans(app.store.plans_folder)
        self._picker = _LessonPicker(app)

    def lay_out(self, page: Page) -> None:
        app = self.app
        room = menu_page(page, app, _("Hand out"))
        place_lead(page, room, _("The pupils get a plan’s lessons, or those that you pick."))
        pick = ListRow("lessons", glyph("check"), _("Pick lessons"), opens=partial(app.open, self._picker))
        plans = [
            ListRow(
                ("plan", entry.id),
                stop_picture(page, entry, number),
                entry.title(),
                _("Plan"),
                opens=partial(hand_out_plan, app, entry),
            )
            for number, entry in enumerate(self._plans, 1)
        ]
        self.list_rows(page, room, [pick, *plans])


class _LessonPicker(ListScreen):
    """The pupils get the lessons in the order that they were picked."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._courses: dict[str, list[Entry]] = {}
        for entry in (*library.built_in_entries(), *library.own_entries(app.store.lessons_folder)):
            self._courses.setdefault(entry.course, []).append(entry)
        self._course = next(iter(self._courses))
        self._picked: list[Entry] = []

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        room = menu_page(page, self.app, course_name(self._course))
        self._tabs(page, take(room, "top", metrics.button + gap, gap))
        footer = take(room, "bottom", metrics.button, gap)
        go = partial(_hand_out, self.app, partial(from_lessons, self._picked))
        label = _hand_out_label(len(self._picked)) if self._picked else _("Hand out")
        button = Button("hand-out", label, "qr", go if self._picked else None, Tone.GO)
        widest = Button("", _hand_out_label(40), "qr", None).width(page)
        button.place(page, take(footer, "right", max(widest, button.width(page)), gap))
        entries = self._courses[self._course]
        across = max(1, room.width // (13 * metrics.text))
        width = (room.width + gap) // across - gap - metrics.button - 2 * gap
        tallest = max(page.measure(entry.title(), width=width).height for entry in entries)
        height = max(metrics.button, min(tallest, 2 * metrics.line) + gap)
        height = row_height(height, -(-len(entries) // across), room.height, gap // 2)
        holds = across * ((room.height + gap // 2) // (height + gap // 2))
        self.pager.place(page, footer, -(-len(entries) // holds))
        if len(entries) <= holds:
            words = _("The pupils get them in the order that you pick.")
            if page.measure(words, width=footer.width).height <= footer.height:
                page.text(footer, words, theme.MUTED, anchor="midleft")
        shown = entries[self.pager.index * holds :][:holds]
        for first in range(0, len(shown), across):
            rects = columns(take(room, "top", height, gap // 2), across, gap)
            for entry, rect in zip(shown[first:], rects, strict=False):
                self._lesson(page, rect, entry)

    def _tabs(self, page: Page, row: Rect) -> None:
        rects = columns(row, len(self._courses), page.metrics.gap, 2 * row.height)
        for course, rect in zip(self._courses, rects, strict=True):
            key, tone = ("course", course), Tone.CHOSEN if course == self._course else Tone.PLAIN
            face = tile(page, key, rect, course_name(course), partial(self._show, course), tone)
            size = min(face.size) - page.metrics.gap
            image = (
                icons.icon("pencil", size * 3 // 4, theme.FELT)
                if course == OWN
                else figures.emblem(course, size)
            )
            page.picture(square(size, center=face.center), image, solid=True, owner=key)

    def _lesson(self, page: Page, rect: Rect, entry: Entry) -> None:
        gap, key, is_picked = page.metrics.gap, ("lesson", entry.id), entry in self._picked
        tone = Tone.CHOSEN if is_picked else Tone.PLAIN
        inside = tile(page, key, rect, entry.title(), partial(self._toggle, entry), tone).inflate(-2 * gap, 0)
        size = page.metrics.button - gap
        box = square(size, center=take(inside, "left", size, gap).center)
        page.panel(box, theme.WHITE, border=theme.FELT if is_picked else theme.SAND, owner=key)
        if is_picked:
            page.text(box, str(self._picked.index(entry) + 1), bold=True, owner=key)
        page.text(inside, entry.title(), anchor="midleft", trim=entry.course == OWN, owner=key)

    def _show(self, course: str) -> None:
        self._course, self.pager.index = course, 0

    def _toggle(self, entry: Entry) -> None:
        if entry in self._picked:
            self._picked.remove(entry)
        else:
            self._picked.append(entry)
