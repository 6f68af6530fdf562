"""One child's lessons in one course, each of which can be reset."""

from collections.abc import Callable
from functools import partial

from tutor.progress.child import Child
from tutor.progress.names import distinct_name
from tutor.progress.results import MOST_STARS
from tutor.ui.adults.courses import Lessons
from tutor.ui.adults.rows import ListRow, ListScreen
from tutor.ui.app import App
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import confirm
from tutor.ui.geometry import Rect, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.games import course_name
from tutor.words.language import _


def heading(page: Page, row: Rect, app: App, child: Child) -> None:
    spot = take(row, "left", row.height, page.metrics.gap)
    page.picture(spot, figures.face(child.picture, spot.width), solid=True)
    name = distinct_name(child, app.store.children())
    page.text(row, name, size=page.metrics.title, bold=True, anchor="midleft", trim=True)


class LessonsScreen(ListScreen):
    def __init__(self, app: App, child: Child, course: str, lessons: Lessons) -> None:
        super().__init__(app)
        self._child, self._course, self._lessons = child, course, lessons
        self._progress = app.store.progress_of(child)

    def lay_out(self, page: Page) -> None:
        room = menu_page(page, self.app, course_name(self._course))
        heading(page, take(room, "top", page.metrics.button, page.metrics.gap), self.app, self._child)
        stars, place = self._progress.stars(), self._progress.place()
        begun = place.lesson if place and place.step else None
        rows, first_tries = [], self._progress.first_tries()
        for lesson, title in self._lessons.items():
            ask = partial(self._ask, lesson, title)
            is_begun = lesson in (*stars, *first_tries, begun)
            reset = Button(("reset", lesson), _("Reset"), "again", ask) if is_begun else None
            detail = _("Begun") if is_begun and lesson not in stars else ""
            rows.append(
                ListRow(lesson, None, title(), detail, stars.get(lesson, 0), MOST_STARS, button=reset)
            )
        self.list_rows(page, room, rows)

    def _ask(self, lesson: str, title: Callable[[], str]) -> None:
        def question() -> str:
            asked = _("Reset “{lesson}”? Its stars are taken away, and it starts from the beginning.")
            return asked.format(lesson=title())

        reset = partial(self._progress.reset_lesson, lesson)
        confirm(self.app, question, lambda: Button("yes", _("Reset"), "again", reset, Tone.DANGER))
