"""A lesson's steps as pictures: the table as the window shows it, less the toolbar."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from tutor.lessons.model import Lesson
from tutor.play.lesson.session import LessonSession
from tutor.play.scene import Number
from tutor.progress.store import Store
from tutor.ui.app import App
from tutor.ui.handouts.files import png
from tutor.ui.table.card_layout import CardLayout
from tutor.ui.table.regions import Answers
from tutor.ui.table.screen import TableScreen
from tutor.ui.theme import CardStyle
from tutor.ui.window import Window


class Slide(TableScreen):
    """One step, when its demonstration has been played and before its task is done."""

    has_toolbar = False

    def __init__(self, app: App, lesson: Lesson, step: int = 0) -> None:
        session = LessonSession(lesson, step=step)
        while session.pending:
            session.tick()
        super().__init__(app, session)

    def _answers(self, layout: CardLayout) -> Answers | None:
        """Choices belong to the question, but a number pad is of no use on paper."""
        return None if isinstance(layout.scene.question, Number) else super()._answers(layout)


def slides(
    lesson: Lesson, size: tuple[int, int], card_style: CardStyle, projector: bool
) -> Generator[bytes, None, None]:
    """A PNG for each step. The app that draws them has a store of its own, which is thrown away."""
    with (
        TemporaryDirectory() as folder,
        closing(Store.open(Path(folder))) as store,
        closing(Window(size)) as window,
    ):
        store.change(sound=False, voice=False, less_motion=True, **asdict(card_style))
        app = App(store, window, lambda app: Slide(app, lesson))
        app.projector = projector
        with closing(app.voice):
            for step in range(len(lesson.steps)):
                app.open(Slide(app, lesson, step))
                surface = pygame.Surface(size)
                surface.fblits(app.blits())
                yield png(surface)
                app.close()
