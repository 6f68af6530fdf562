"""A way from the map to every screen, for the contact sheets.

Each word of a route is a step below, with its arguments after colons, or else the start of a control's key.
"""

from dataclasses import replace
from pathlib import Path

from tests.ui.classroom import thirty
from tests.ui.home.ways import pass_the_gate
from tests.ui.player import Hands
from tests.ui.table import crowds, pupil
from tests.ui.teachers import work_scenes
from tutor.cards.notation import read_cards
from tutor.lessons import library
from tutor.lessons.problems import Caution, Problem
from tutor.play.our_table.layout import Place, PlaceKind
from tutor.play.practice.setup import Setup
from tutor.play.scene import Mood
from tutor.progress.transfer.merge import add_class
from tutor.rules.games import GAMES
from tutor.ui.adults.problems import ProblemsDialog
from tutor.ui.home.first_screen import open_first_screen
from tutor.ui.table.screen import TableScreen
from tutor.ui.teachers.plan_parts import open_part

_ADULTS = "adults !gate"
_TEACHERS = f"{_ADULTS} teachers"
_CLASS = f"!class:30 {_TEACHERS} class"
_PAD = "practice score-pad course:basic add"
_PLAN = "!projector plans plan"
ROUTES = {
    "start-language": "!first",
    "start-animal": "!first language-in-use",
    "start-who": "!class:5 !first language-in-use",
    "start-class": "!class:30 child",
    "start-name": "child new name",
    "map-new": "",
    "map-kids": "!stars:kids:7 !seen",
    **{f"map-{course}": f"!stars:{course}:3 !seen courses course:{course}" for course in ("basic", "gin")},
    **{f"map-{course}": f"courses course:{course}" for course in ("tactics", "liverpool", "rummikub")},
    "map-arithmetic": "courses course:arithmetic",
    "map-courses": "!stars:kids:7 !seen courses",
    "lesson-first": "!lesson:kids/first-win:1",
    "lesson-sets": "!lesson:kids/sets:3",
    "lesson-slip": "!lesson:kids/runs:3 !slip",
    "lesson-discard": "!lesson:kids/discarding:3 hint hint",
    "lesson-deal": "!lesson:kids/dealing:3",
    "lesson-end": "!lesson:kids/sets:1 !end",
    "lesson-basic": "!lesson:basic/adding:2",
    "lesson-points": "!lesson:basic/points:3",
    "lesson-gin": "!lesson:gin/knocking:2",
    "lesson-liverpool": "!lesson:liverpool/buying:2",
    "lesson-rummikub": "!lesson:rummikub/rearranging:2 hint",
    "lesson-menu": "!lesson:basic/adding:2 more",
    **{f"round-{game}": f"!round:{game} !turn" for game in GAMES},
    "round-crowded": "!crowd:liverpool",
    "round-memory": "!round:gin !turn memory",
    **{f"result-{game}": f"!round:{game} !over" for game in GAMES},
    "result-sum": "!round:basic !over !page:Adding",
    "result-count": "!round:basic !over command:count",
    "result-scores": "!round:gin !over !page:Scores",
    "result-praise": "!round:gin !over !page:WellDone",
    "result-trophies": "!round:kids !over !page:Scores",
    "reward": "!stars:kids:2",
    "reward-many": "!stars:kids:16",
    "album-hats": "!stars:kids:7 !seen chest",
    **{f"album-{tab}": f"!stars:kids:16 !seen chest tab:{tab}" for tab in ("back", "diploma", "trophy")},
    "album-paper": "!stars:kids:16 !seen chest tab:diploma Reward",
    "album-name": "chest edit",
    "ladder": "ladder",
    "ladder-help": "ladder course:gin help",
    "puzzles": "puzzles",
    "puzzles-first": "puzzles puzzles:kids !wait",
    "puzzles-tiles": "puzzles puzzles:rummikub !wait",
    "drills": "!tricky drill",
    "drills-runs": "drill topic:spot-run !wait",
    "drills-tiles": "drill course:rummikub topic:rearrange !wait",
    "practice": "practice",
    "practice-players": "practice course:basic players count:4",
    "practice-people": "practice course:basic players count:6 1:None 2:None back",
    "round-people": "practice course:basic players count:4 1:None 2:None 3:None back play !wait",
    "practice-house-rules": "practice course:basic house-rules",
    "practice-length": "practice house-rules other-length",
    "practice-saved": "!round:gin !turn home !round:kids !turn home practice unfinished",
    "rules": "rules",
    "pad-new": _PAD,
    "pad-sheet": f"{_PAD} start write ender:0 digit:9 next digit:7 write",
    "pad-who": f"{_PAD} start write",
    "pad-round": f"{_PAD} start write ender:0 digit:9",
    "our-table": f"{_ADULTS} our-table !lay",
    "our-table-games": f"{_ADULTS} our-table game",
    "our-table-rules": f"{_ADULTS} our-table game house-rules",
    "our-table-result": f"{_ADULTS} our-table !lay ask:won",
    **{f"work-{name}": f"!pupil:{name}" for name in ("name", "hand-in", "scan")},
    "work-map": "!pupil:work !seen",
    "adults-gate": "adults",
    "adults-menu": _ADULTS,
    **{f"adults-{key}": f"{_ADULTS} {key}" for key in ("settings", "own-lessons", "move", "files")},
    "adults-voices": f"{_ADULTS} settings voices",
    "adults-children": f"!class:5 {_ADULTS} reports",
    "adults-report": f"!stars:kids:7 !seen {_ADULTS} reports child",
    "adults-lessons": f"!stars:kids:7 !seen {_ADULTS} reports child course",
    "adults-saved": f"!stars:kids:2 !seen {_ADULTS} move export",
    "adults-found": f"!stars:kids:2 !seen {_ADULTS} move export close choose",
    "adults-import": f"!stars:kids:2 !seen {_ADULTS} move export close choose rummy",
    "adults-problem": "!problems",
    "adults-problems": "!problems all",
    "teachers-menu": _TEACHERS,
    **{f"teachers-{key}": f"{_TEACHERS} {key}" for key in ("plans", "hand-out", "collect", "code", "print")},
    **{
        f"teachers-{name}": f"!teacher:{name}"
        for name in ("address", "pick", "150-words", "scanned", "whose")
    },
    **{
        f"teachers-{key}": f"{_TEACHERS} print {key}"
        for key in ("lesson-sheet", "game-sheet", "rule-sheet", "score-sheet", "diplomas")
    },
    "teachers-own-plan": f"{_TEACHERS} plans own-plan",
    "teachers-sheet-of": f"{_TEACHERS} print lesson-sheet kids",
    "class": _CLASS,
    "class-list": f"{_CLASS} class-list",
    "class-mistakes": f"{_CLASS} mistakes",
    "class-finished": f"{_CLASS} lesson:kids/game-three",
    "class-tasks": f"{_CLASS} lesson:kids/sets",
    "projector-map": "!projector",
    "projector-plan": _PLAN,
    "projector-notes": f"{_PLAN} notes yes",
    **{f"projector-{part.lower()}": f"{_PLAN} !part:{part}" for part in ("Lesson", "Talk", "Groups")},
    "projector-steps": "!projector !lesson:kids/sets:3 steps",
    "projector-note": "!projector !lesson:kids/sets:1 note show-note",
}


def follow(driver, route):
    driver.draws, steps = False, _Steps(driver)
    for word in route.split():
        if word.startswith("!"):
            step, *arguments = word[1:].split(":")
            getattr(steps, f"to_{step}")(*arguments)
        else:
            steps.press(word)
        driver.app.refresh()
        assert driver.page.items
        driver.frame()


def _written(key):
    if isinstance(key, tuple) and not hasattr(key, "_fields"):
        return ":".join(map(_written, key))
    return key.name if isinstance(key, Path) else str(key)


class _Steps:
    def __init__(self, driver):
        self.driver, self.app, self.hands = driver, driver.app, Hands(driver)

    def press(self, word):
        page = self.app.page
        word = page.default if word == "language-in-use" else word
        keys = {_written(control.key): control for control in page.controls}
        found = [keys[word]] if word in keys else [keys[key] for key in keys if key.startswith(word)]
        if not found and "more" in keys:
            self.driver.click("more")
            return self.press(word)
        assert found, f"no {word} among {list(keys)}"
        return found[0].action()

    def to_gate(self):
        pass_the_gate(self.driver)

    def to_first(self):
        self.app.store.change(language="")
        open_first_screen(self.app)

    def to_projector(self):
        self.app.projector = True

    def to_class(self, count):
        add_class(self.app.store, thirty.NAMES.split(", ")[: int(count)])
        thirty.play_some_weeks(self.app.store)

    def to_stars(self, course, count):
        self.app.store.rename_child(self.app.store.child, "Åse")
        for number, entry in enumerate(library.entries(course)[: int(count)]):
            self.app.store.progress.finish_lesson(entry.id, 3 - number % 3 // 2)

    def to_seen(self):
        self.app.go_home()

    def to_tricky(self):
        for code in ("gap", "choose-discard"):
            self.app.record().mistake(code)

    def to_lesson(self, name, step):
        self.app.screen.open_lesson(library.find(name, self.app.store.lessons_folder), int(step) - 1)
        self.to_wait()

    def to_round(self, game):
        self.app.screen.start_practice(replace(Setup.usual(game), seed=3))

    def to_crowd(self, name):
        self.app.open(TableScreen(self.app, crowds.Sandbox(getattr(crowds, name)())))

    def to_wait(self):
        self.driver.frame()
        self.hands.wait()

    def to_slip(self):
        pupil.slip(self.hands)

    def to_forward(self, steps):
        for _ in range(int(steps)):
            self.app.screen.controller.forward()
            self.driver.frame()

    def to_turn(self):
        """The child's, a little way into the round."""
        self.to_wait()
        self.to_forward(8)
        self.to_wait()

    def to_over(self):
        while not self.hands.scene.state.over:
            self.to_forward(1)

    def to_page(self, kind):
        """Of the recap after a round."""
        while type(self.app.screen.session._phase.page).__name__ != kind:
            self.to_forward(1)

    def to_end(self):
        while not (self.hands.scene.stars and self.hands.scene.mood is Mood.CHEER):
            self.to_forward(1)

    def to_lay(self):
        for seat, cards in enumerate(("4H 5H 6H 7H KS KD KC", "2C 3D 9S 9H JD QD AS")):
            for card in read_cards(cards):
                self.app.screen.table.put(card, Place(PlaceKind.HAND, seat))

    def to_problems(self):
        caution = Caution("Name a goal, like “goal: drew”.")
        self.app.open(ProblemsDialog(self.app, [Problem(Path("a.yaml"), line, caution) for line in range(9)]))

    def to_part(self, kind):
        run = self.app.screen.run
        while not type(run.part).__name__.startswith(kind):
            run.finish_part()
        open_part(self.app, run)

    def to_pupil(self, name):
        assert name.replace("-", " ") in work_scenes.pupils_screens(self.app)

    def to_teacher(self, name):
        assert name.replace("-", " ") in work_scenes.teachers_screens(self.app)
