"""One child: lessons, practice rounds and what is hard."""

from functools import partial

from tutor.play.drill.mistakes import describe_mistake
from tutor.play.puzzle.summary import puzzles_solved
from tutor.progress.child import Child
from tutor.progress.names import distinct_name
from tutor.ui.adults.courses import Courses, lessons_done
from tutor.ui.adults.gate import Gate
from tutor.ui.adults.lessons import LessonsScreen, heading
from tutor.ui.adults.rows import ListRow, ListScreen, glyph
from tutor.ui.app import App
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.editor import ChildEditor
from tutor.ui.dialogs import confirm
from tutor.ui.geometry import Rect, columns, take
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.words.games import course_name
from tutor.words.language import _, ngettext, pgettext


class ReportScreen(ListScreen):
    def __init__(self, app: App, child: Child, courses: Courses) -> None:
        super().__init__(app)
        self._child, self._courses = child, courses
        self._progress = app.store.progress_of(child)
        self._tab = "lessons"

    @property
    def child(self) -> Child:
        """As it is now, after a new name. Another window may have deleted it."""
        return next((each for each in self.app.store.children() if each.id == self._child.id), self._child)

    def lay_out(self, page: Page) -> None:
        metrics = page.metrics
        room = menu_page(page, self.app, _("Progress"))
        self._heading(page, take(room, "top", metrics.button, metrics.gap))
        tabs = {
            "lessons": (_("Lessons"), "book", self._lessons, ""),
            "rounds": (pgettext("report", "Practice"), "cards", self._rounds, _("No practice rounds yet.")),
            "hard": (_("Finds hard"), "target", self._mistakes, _("Nothing has been hard so far.")),
        }
        rects = columns(take(room, "top", metrics.button, metrics.gap), len(tabs), metrics.gap)
        for (tab, (label, icon, *_rest)), rect in zip(tabs.items(), rects, strict=True):
            tone = Tone.CHOSEN if tab == self._tab else Tone.PLAIN
            Button(tab, label, icon, partial(self._show, tab), tone).place(page, rect)
        rows, if_empty = tabs[self._tab][2:]
        self.list_rows(page, room, rows(), if_empty)

    def _heading(self, page: Page, row: Rect) -> None:
        rename = Button(
            "rename", _("Rename"), "pencil", lambda: self.app.open(ChildEditor(self.app, self.child))
        )
        delete = Button("delete", _("Delete"), "trash", partial(confirm, self.app, self._question, self._yes))
        rects = [take(row, "right", button.width(page), page.metrics.gap) for button in (delete, rename)]
        heading(page, row, self.app, self.child)
        rename.place(page, rects[1])
        delete.place(page, rects[0])

    def _show(self, tab: str) -> None:
        self._tab, self.pager.index = tab, 0

    def _lessons(self) -> list[ListRow]:
        stars, rows = self._progress.stars(), []
        for course, lessons in self._courses.of_child(stars).items():
            earned = [stars[lesson] for lesson in lessons if lesson in stars]
            screen = LessonsScreen(self.app, self.child, course, lessons)
            emblem, done = partial(figures.emblem, course), lessons_done(len(earned), len(lessons))
            opens, share = partial(self.app.open, screen), len(earned) / len(lessons)
            rows.append(
                ListRow(
                    ("course", course),
                    emblem,
                    course_name(course),
                    done,
                    sum(earned),
                    opens=opens,
                    share=share,
                )
            )
        return rows

    def _puzzles(self) -> list[ListRow]:
        results = self._progress.puzzles()
        return [
            ListRow(
                ("puzzles", game), glyph("gem"), course_name(game), puzzles_solved(count, results.level(game))
            )
            for game, count in results.solved.items()
        ]

    def _rounds(self) -> list[ListRow]:
        rounds = [
            ListRow(
                game,
                partial(figures.emblem, game) if game in figures.EMBLEMS else glyph("cards"),
                course_name(game),
                ngettext("Won {won} of {count} round", "Won {won} of {count} rounds", played).format(
                    won=won, count=played
                ),
            )
            for game, (played, won) in self._progress.rounds().items()
        ]
        return rounds + self._puzzles()

    def _mistakes(self) -> list[ListRow]:
        return [
            ListRow(
                code,
                glyph("target" if weight else "check"),
                describe_mistake(code),
                ngettext("{count} mistake", "{count} mistakes", weight).format(count=weight)
                if weight
                else _("Practised"),
            )
            for code, _times, weight in self._progress.mistakes()
        ]

    def _question(self) -> str:
        name = self.child.name and distinct_name(self.child, self.app.store.children())
        sentences = [
            _("Delete the profile of {name}?").format(name=name)
            if name
            else _("Delete the profile with no name?"),
            _("All the stars and rounds go too, and cannot be brought back."),
        ]
        if len(self.app.store.children()) == 1:
            sentences.append(_("Nobody else plays here, so the app starts over with a new player."))
        return " ".join(sentences)

    def _yes(self) -> Button:
        gate = Gate(self.app, lambda: _("The last step deletes the profile for good."), self._delete)
        return Button("yes", _("Delete"), "trash", partial(self.app.open, gate), Tone.DANGER)

    def _delete(self) -> None:
        self.app.store.delete_child(self._child)
        self.app.close()
