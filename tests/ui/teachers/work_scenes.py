"""Each screen of handing out and collecting, as full as it gets."""

from tutor.lessons import library
from tutor.progress.child import PICTURES
from tutor.progress.transfer.profile import Profile
from tutor.progress.work import received
from tutor.progress.work.hand_in import write_code
from tutor.progress.work.model import Work
from tutor.ui.home import navigation
from tutor.ui.home.work.opening import FetchScreen, open_link
from tutor.ui.teachers.collect import CollectScreen
from tutor.ui.teachers.hand_out import HandOutScreen
from tutor.ui.teachers.work_code import WorkCodeScreen

ADDRESS = "https://bjerkeskolen.example/rummy/"
NAMES = ("Ola", "Emma", "Emma", "Nora", "Åse", "Aleksander-Johannes", "Sofie", "Lukas", "Ingrid", "Maja")


def press(app, *keys):
    for key in keys:
        app.page.find(key).action()
        app.refresh()


def long_work(words):
    text = " ".join(str(number * 7919 % 10_007) for number in range(words))
    return Work("nb", ("own/lang",), {"own/lang": text}, "Matte med kort, uke 37")


def teachers_screens(app):
    app.open(HandOutScreen(app))
    yield "choose"
    press(app, ("plan", "plans/first"))
    yield "no address"
    press(app, "address")
    app.screen.typed(ADDRESS)
    yield "address"
    press(app, "done")
    yield "code"
    press(app, "back", "lessons", ("lesson", "kids/game-three"), ("lesson", "kids/first-win"))
    yield "pick"
    for words in (150, 1000, 4000):
        app.open(WorkCodeScreen(app, long_work(words)))
        yield f"{words} words"
    for number, name in enumerate(NAMES):
        app.store.add_child(name, PICTURES[number % len(PICTURES)])
    app.open(collect := CollectScreen(app))
    yield "collect"
    press(app, "scan")
    for number, name in enumerate(["Dino", *NAMES[:0:-1], "ola n"], 2):
        picture = PICTURES[number % len(PICTURES)]
        collect.code_read(write_code(Profile(id=number, name=name, picture=picture, stars={"kids/runs": 2})))
    yield "scanning"
    press(app, "scan")
    yield "scanned"
    press(app, "save")
    yield "whose"
    press(app, ("child", app.store.identity_of(app.store.children()[-1])))
    yield "the same pupil"


def pupils_screens(app):
    open_link(app, "#v1/nb/plans/first")
    app.screen.update()
    yield "name"
    app.screen.typed("Aleksander")
    press(app, "done")
    app.store.progress.finish_lesson("kids/first-win", 3)
    yield "work"
    press(app, "hand-in")
    yield "hand in"
    press(app, "back", "leave")
    yield "home"
    press(app, "courses")
    yield "courses"
    press(app, "scan")
    yield "scan"
    app.open(FetchScreen(app, needs_file=True))
    yield "file"
    received.keep(app.store, Work("nb", tuple(entry.id for entry in library.built_in_entries()[:40])))
    navigation.work(app)
    yield "much work"
