"""One teacher and three pupils, each in a browser profile of their own, from hand-out to the grid."""

import io
import time
from base64 import b64encode
from pathlib import Path

import pygame
import zxingcpp

from tests.browser.gate import as_adult
from tests.browser.tablet import Tablet
from tests.browser.test_files import download, drop, hears, pick

CAMERA = Path(__file__).with_name("camera.js").read_text("utf-8")
NO_CAMERA = "navigator.mediaDevices.getUserMedia = () => Promise.reject(new Error('Not allowed'))"
LESSON = """title: Blåbær
game: basic
steps:
  - ask: Er dette en rekke?
    cards: 4H 5H 6H
    choices: [Ja, Nei]
    answer: Ja
"""
OWN, RIGHT, WRONG = "own/blåbær", 0, 1
WAITS_FOR_A_TAP = (
    "app.page.default == 'go-on' and not scene().goes_on_by_itself if at_table() "
    "else type(app.screen).__name__ != 'WorkMap'"
)
# The map shows for a frame before it announces a hat.
RESTS_ON_THE_MAP = "type(app.screen).__name__ == 'WorkMap' and not app.screen._is_back"
GRID = "[(p.child.name, p.child.picture, p.stars, p.first_tries) for p in app.screen.results.pupils]"


def code_on(tab: Tablet):
    """The text of the QR code in a screenshot."""
    tab.settle()
    picture = pygame.image.load(io.BytesIO(tab.page.screenshot()))
    pixels = memoryview(pygame.image.tobytes(picture, "RGB")).cast("B", (picture.height, picture.width, 3))
    return zxingcpp.read_barcode(pixels).text


def hold_up(tab, before):
    assert code_on(tab)
    before.page.evaluate("holdUp", b64encode(tab.page.screenshot()).decode())


def camera_is_off(tab):
    tab.settle()
    return tab.page.evaluate("cameraTracks.every((track) => track.readyState === 'ended')")


def say_who(pupil, name, animal):
    pupil.tap(("picture", animal))
    for letter in name.upper():
        pupil.tap(("letter", letter))
    pupil.tap("done")


def answer(pupil, *choices):
    pupil.tap(("stop", OWN))
    for choice in choices:
        pupil.tap(("choice", choice))
    go_on_to_the_work(pupil)


def go_on_to_the_work(pupil):
    """Past the stars, and any hat that they have earned."""
    end = time.monotonic() + 60
    while not pupil.python(RESTS_ON_THE_MAP):
        assert time.monotonic() < end, f"stuck at “{pupil.speech}”"
        # Asked in one go, since the screen may change by itself between two questions.
        if point := pupil.python(f"({WAITS_FOR_A_TAP}) and spot_of_default()"):
            pupil.tap_at(point)
        pupil.page.wait_for_timeout(200)
        pupil.settle()


def id_of(pupil):
    return pupil.python("app.store.identity_of(app.store.child)")


def test_a_teacher_hands_out_and_three_pupils_hand_in(tablet, address, tmp_path):
    teacher = tablet(CAMERA)
    teacher.tap("nb")
    (lesson := tmp_path / "blåbær.yaml").write_text(LESSON, "utf-8")
    (class_list := tmp_path / "3B.txt").write_text("Emma Hansen\nEmma Berg\nOla Nilsen\n", "utf-8")
    drop(teacher, lesson)
    hears(teacher, "lagt til")
    as_adult(teacher, "teachers", "class", "class-list")
    drop(teacher, class_list)
    teacher.tap("add")
    listed = dict(teacher.python("[(child.name, child.id) for child in app.store.children()]"))

    as_adult(teacher, "teachers", "projector")
    for key in ("teachers", "hand-out", "lessons", ("lesson", "kids/first-win"), ("course", "own")):
        teacher.tap(key)
    teacher.tap(("lesson", OWN))
    teacher.tap("hand-out")
    link = code_on(teacher)
    assert link.startswith(f"{address}#v1/nb/z/")
    teacher.page.context.grant_permissions(["clipboard-read"])
    teacher.tap("copy")
    assert teacher.page.evaluate("navigator.clipboard.readText()") == link
    teacher.tap("close")

    # One has never had the app, one has it open, and one scans with the app's own camera.
    emma = tablet(link=link, size=(768, 1024), locale="en-GB")
    say_who(emma, "Emma", "panda")
    emma.tap(("stop", "kids/first-win"))
    emma.follow_the_light("has_won() or not at_table()")
    go_on_to_the_work(emma)
    answer(emma, RIGHT)
    assert emma.speech == "Du er ferdig! Nå kan du levere inn."
    emma.reload().tap("last-stop")

    other_emma = tablet()
    other_emma.page.goto(link)
    say_who(other_emma, "Emma", "panda")
    answer(other_emma, WRONG, RIGHT)
    other_emma.tap("hand-in")

    ola = tablet(CAMERA)
    ola.tap("nb")
    ola.python("app.go_home()")
    ola.tap("courses")
    ola.tap("scan")
    hold_up(teacher, before=ola)
    say_who(ola, "Ola", "lion")
    assert camera_is_off(ola)
    answer(ola, RIGHT)
    ola.tap("hand-in")
    olas_file = download(ola, "save", tmp_path)

    teacher.python("app.go_home()")
    for key in ("teachers", "collect", "scan"):
        teacher.tap(key)
    for pupil in (emma, other_emma):
        assert code_on(pupil).startswith("RUMMY-HAND-IN/1/")
        hold_up(pupil, before=teacher)
        teacher.spot(("pupil", id_of(pupil)))
    drop(teacher, olas_file, olas_file)
    teacher.spot(("pupil", id_of(ola)))
    assert teacher.python("[app.store.progress_of(id).stars() for id in app.store.children()]") == [{}] * 3
    for key in ("save", ("child", listed["Emma H."]), ("child", listed["Emma B."]), "save", "class", "yes"):
        teacher.tap(key)
    assert camera_is_off(teacher)
    grid = teacher.python(GRID)
    assert [(name, animal, sorted(stars), tries[OWN]) for name, animal, stars, tries in grid] == [
        ("Emma B.", "panda", [OWN], [1, 0]),
        ("Emma H.", "panda", ["kids/first-win", OWN], [1, 1]),
        ("Ola", "lion", [OWN], [1, 1]),
    ]

    teacher.reload()
    as_adult(teacher, "teachers", "collect", "scan")
    hold_up(other_emma, before=teacher)
    pick(teacher, "choose", olas_file)
    for pupil in (other_emma, ola):
        teacher.spot(("pupil", id_of(pupil)))
    teacher.tap("scan")
    assert teacher.speech == "Alt dette finnes her fra før."
    teacher.tap("back")
    teacher.tap("class")
    assert teacher.python(GRID) == grid


def test_long_work_goes_as_a_file_and_a_refused_camera_is_explained(tablet, tmp_path):
    teacher = tablet(NO_CAMERA)
    teacher.tap("nb")
    steps = (f"  - say: {' '.join(str(n * step * 7919 % 10_007) for n in range(20))}\n" for step in range(40))
    (lesson := tmp_path / "blåbær.yaml").write_text(LESSON + "".join(steps), "utf-8")
    drop(teacher, lesson)
    hears(teacher, "lagt til")
    as_adult(teacher, "teachers", "collect", "scan")
    hears(teacher, "Appen får ikke brukt kameraet")
    for key in ("back", "hand-out", "lessons", ("course", "own"), ("lesson", OWN), "hand-out"):
        teacher.tap(key)
    file = download(teacher, "save", tmp_path)

    pupil = tablet(link=code_on(teacher))
    pick(pupil, "choose", file)
    say_who(pupil, "Per", "cat")
    pupil.tap(("stop", OWN))
    assert "Er dette en rekke?" in pupil.speech
