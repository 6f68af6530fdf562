"""Draws a lesson's steps as PNG files, with no window in view."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.lessons.model import Lesson
from tutor.platform.desktop.desktop import Desktop
from tutor.platform.desktop.picture_files import png
from tutor.platform.desktop.window import Window
from tutor.progress.store import Store
from tutor.ui.app import App
from tutor.ui.geometry import Size
from tutor.ui.images import Group
from tutor.ui.runner import Runner
from tutor.ui.table.slide import Slide
from tutor.ui.theme import CardStyle


def slides(
    lesson: Lesson, size: Size, card_style: CardStyle, projector: bool
) -> Generator[bytes, None, None]:
    """A PNG for each step. The app that draws them has a store of its own, which is thrown away."""
    with (
        TemporaryDirectory() as folder,
        closing(Store.open(Path(folder))) as store,
        closing(Desktop(Window(size), store.voices_folder)) as desktop,
    ):
        faces = {name: value for name, value in card_style._asdict().items() if name != "back"}
        store.change(sound=False, voice=False, less_motion=True, **faces)
        app = App(store, desktop, lambda app: Slide(app, lesson))
        app.projector = projector
        for step in range(len(lesson.steps)):
            app.open(Slide(app, lesson, step))
            yield png(Group(size, tuple(Runner(app).layers()), opaque=True), desktop.display.renderer)
            app.close()
