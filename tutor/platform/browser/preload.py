"""Imports what a lesson needs while the child looks at the first screen, so that her tap need not wait."""

from functools import partial
from importlib import import_module

from tutor.play.jobs import Submit

# Each needs those before it, and takes a tenth of a second or less on top of them.
MODULES = (
    "tutor.lessons.document",
    "pydantic",
    "pydantic.fields",
    "pydantic.main",
    "tutor.lessons.goals.reading",
    "tutor.lessons.schema_values",
    "tutor.lessons.model",
    "tutor.play.practice.playing",
    "tutor.play.lesson.session",
    "tutor.play.table.controller",
    "tutor.ui.table.regions",
    "tutor.ui.table.lesson",
    "tutor.coach.kids",
)


def preload(submit: Submit) -> None:
    for name in MODULES:
        submit(partial(import_module, name))
