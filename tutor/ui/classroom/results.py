"""The class's results together with the lessons that they are from."""

from collections import Counter

from tutor.lessons import library
from tutor.lessons.model import Lesson
from tutor.lessons.problems import Broken
from tutor.progress.class_results import pupils_of, tasks_in
from tutor.progress.store import Store
from tutor.ui.adults.courses import Courses


class ClassResults:
    def __init__(self, store: Store) -> None:
        self.pupils = pupils_of(store)
        self.courses = Courses(store.lessons_folder)
        self._begun = Counter(lesson for pupil in self.pupils for lesson in pupil.lessons)
        self.by_course = self.courses.of_child(self._begun)
        self._titles = {id: title for lessons in self.by_course.values() for id, title in lessons.items()}
        self._loaded: dict[str, Lesson | None] = {}

    @property
    def is_empty(self) -> bool:
        """Nobody has a name or a result."""
        return not any(pupil.child.name or pupil.lessons or pupil.mistakes for pupil in self.pupils)

    @property
    def busiest_course(self) -> str:
        return max(self.by_course, key=lambda course: sum(self._begun[id] for id in self.by_course[course]))

    def title(self, lesson: str) -> str:
        return self._titles[lesson]()

    def task_count(self, lesson: str) -> int | None:
        """None until somebody has tried one. Reading a file is slow, so that is the last resort."""
        tried = [p.first_tries[lesson].tried.bit_length() for p in self.pupils if lesson in p.first_tries]
        return max(*tried, tasks_in(lesson, self.pupils) or len(self.tasks(lesson))) if tried else None

    def tasks(self, lesson: str) -> list[str]:
        """The words of each task and question. There are none if the file is gone or broken."""
        if lesson not in self._loaded:
            entry = self.courses.entry(lesson)
            try:
                self._loaded[lesson] = library.load(entry) if entry else None
            except Broken:
                self._loaded[lesson] = None
        loaded = self._loaded[lesson]
        return [words() for step in (loaded.steps if loaded else ()) if (words := step.task or step.ask)]
