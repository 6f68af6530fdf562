"""Takes a monkey to the places that chance alone would seldom reach. It runs in a browser too."""

import pkgutil
from collections import Counter
from importlib import import_module

import tutor.ui
from tutor.folders import LESSONS
from tutor.lessons import library
from tutor.play.practice.setup import Setup
from tutor.rules.games import GAMES
from tutor.ui import events
from tutor.ui.adults.gate import Gate
from tutor.ui.app import Screen
from tutor.ui.home import navigation
from tutor.ui.home.first_screen import open_first_screen

NAMES = ("Emma", "emma", "Åse Ødegård", "", "=1+1", "W" * 20)
# It opens, but `check` finds that none of its tasks can be done.
UNSOLVABLE = b"title: Hard\ngame: kids\noptions: {deal: 3}\nsteps:\n" + 4 * (
    b"  - {task: Win!, position: {hands: [5H 8C KS, 2C 9D JH]}, goal: declared, solution: [draw]}\n"
)


def unreached(screens):
    """The kinds of screen that are not among these names, and have no subclass that is."""
    for module in pkgutil.walk_packages(tutor.ui.__path__, "tutor.ui."):
        import_module(module.name)

    def family(kind):
        return [kind, *(each for child in kind.__subclasses__() for each in family(child))]

    kinds = [kind for kind in family(Screen) if kind.__module__.startswith("tutor.")]
    return sorted({kind.__name__ for kind in kinds if not any(k.__name__ in screens for k in family(kind))})


class Explorer:
    def __init__(self, runner, chance, folder):
        """`folder` gets the files that it drops on the app."""
        self.runner, self.app, self.chance, self.folder = runner, runner.app, chance, folder
        self._pressed = Counter()

    def least_pressed(self):
        """A control on this screen, of the kind that it has asked for least often."""
        screen, controls = type(self.app.screen), self.app.page.controls

        def kind(control):
            return screen, control.key[0] if isinstance(control.key, tuple) else control.key

        def order(control):
            return self._pressed[kind(control)] + 3 * (control.key in ("back", "home")), self.chance.random()

        control = min(controls, key=order)
        self._pressed[kind(control)] += 1
        return control

    def move_on(self):
        """Makes the next move at a table, or opens the gate."""
        screen = self.app.screen
        if isinstance(screen, Gate):
            screen.entered(self.app.store.settings.adults_code or screen._asked)
        elif hasattr(screen, "controller") and not self.app.pointer.pressed:
            screen.controller.forward()
        self.app.refresh()

    def start_something(self):
        app = self.app
        self.runner.handle(events.FocusChanged())
        app.go_home()
        if app.screen.is_home:  # handed-out work
            app.close()
        starts = {self._lesson: 3, self._match: 3, self._landmark: 4, self._adults_page: 8, self._first: 0.5}
        starts[self._finished_course] = 0.5
        self.chance.choices(list(starts), list(starts.values()))[0](self.chance.choice(list(GAMES)))
        app.refresh()

    def bring_something(self):
        """Drops a file or shows a code, sometimes a damaged one, whatever the screen is."""
        brought = self.chance.choice(self._files_and_codes())
        if self.chance.random() < 0.15:
            brought = brought[0], brought[1][: self.chance.randrange(len(brought[1]))]
        name, content = brought
        if name:
            self.folder.mkdir(exist_ok=True)
            (self.folder / name).write_bytes(content)
        self.runner.handle(events.FileDropped(self.folder / name) if name else events.CodeRead(content))

    def _lesson(self, game):
        self.app.screen.open_lesson(self.chance.choice(library.built_in_entries()))

    def _match(self, game):
        setup = Setup.usual(game, players=self.chance.choice(GAMES[game].players))
        for option in setup.rules.offered:
            setup = setup.with_option(option.name, self.chance.choice(option.values))
        self.app.screen.start_practice(setup.with_person(1) if self.chance.random() < 0.3 else setup)

    def _landmark(self, game):
        app = self.app
        buttons = navigation.landmarks(app, game) + navigation.for_the_teacher(app, game, self._play())
        self.chance.choice(buttons).action()

    def _adults_page(self, game):
        navigation.adults(self.app, game, self._play())
        self.move_on()
        if self.chance.random() < 0.6:
            self.runner.handle(events.ControlPressed("teachers"))
        self.runner.handle(events.ControlPressed(self.least_pressed().key))

    def _first(self, game):
        self.app.change(language="")
        open_first_screen(self.app)

    def _finished_course(self, game):
        for entry in library.entries(game):
            self.app.store.progress.finish_lesson(entry.id, 3)
        self.app.start_afresh()

    def _play(self):
        return self.app.screens[0].open_lesson

    def _files_and_codes(self):
        from tutor.progress.transfer.file import write_profiles
        from tutor.progress.transfer.profile import Profile
        from tutor.progress.work import hand_in, link
        from tutor.progress.work.model import Work

        chance = self.chance
        lessons = tuple(
            entry.id for entry in chance.sample(library.built_in_entries(), chance.randint(1, 12))
        )
        stars = {lesson: chance.randint(1, 3) for lesson in lessons}
        pupil = Profile(id=chance.randint(2, 30), name=chance.choice(NAMES), picture="frog", stars=stars)
        work = Work("nb", lessons)
        return [
            ("", hand_in.write_code(pupil)),
            ("", link.write_link("", work)),
            ("", link.link_to_a_file("", work)),
            ("hand-in.json", hand_in.write_file(pupil)),
            ("progress.json", write_profiles([pupil])),
            ("class.txt", "\n".join(NAMES).encode()),
            ("lesson.yaml", chance.choice(sorted(LESSONS.glob("basic/*.yaml"))).read_bytes()),
            ("hard.yaml", UNSOLVABLE),
            ("misspelt.yaml", UNSOLVABLE.replace(b"goal", b"gaol")),
            ("plan.yaml", chance.choice(sorted(LESSONS.glob("plans/*.yaml"))).read_bytes()),
        ]
