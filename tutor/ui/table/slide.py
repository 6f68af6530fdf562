"""One step of a lesson as a picture: the table as the window shows it, less the toolbar."""

from tutor.lessons.model import Lesson
from tutor.play.lesson.session import LessonSession
from tutor.play.scene import Number
from tutor.ui.app import App
from tutor.ui.geometry import Rect
from tutor.ui.table.card_layout import CardLayout
from tutor.ui.table.regions import Answers
from tutor.ui.table.screen import TableScreen


class Slide(TableScreen):
    """One step, when its demonstration has been played and before its task is done."""

    has_toolbar = False

    def __init__(self, app: App, lesson: Lesson, step: int = 0) -> None:
        session = LessonSession(lesson, step=step)
        while session.pending:
            session.tick()
        super().__init__(app, session)

    def _answers(self, layout: CardLayout, room: Rect) -> Answers | None:
        """Choices belong to the question, but a number pad is of no use on paper."""
        return None if isinstance(layout.scene.question, Number) else super()._answers(layout, room)
