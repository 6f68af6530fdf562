import base64
import io
import pickle

import pygame

from tests.browser.monkey import Monkey
from tutor.lessons import library
from tutor.platform.desktop.renderer import Renderer


def test_a_new_child_wins_a_lesson_and_a_round_by_touch_and_finds_her_stars_offline(tablet):
    device = tablet(size=(768, 1024), density=2)
    device.python("speed_up(3)")
    device.tap("nb")
    device.tap(("picture", "frog"))
    assert device.follow_the_light("has_won()") <= 6
    assert device.speech.startswith("Du vant!")
    device.follow_the_light("'kids/game-three' in app.store.progress.stars()")
    device.page.evaluate("navigator.serviceWorker.ready")
    device.page.context.set_offline(True)
    device.reload()
    assert device.python("app.store.progress.stars()") == {"kids/first-win": 3, "kids/game-three": 3}
    assert device.page.title() == "Rummyskolen"


def test_a_round_of_rummy_is_played_by_dragging_on_a_phone(tablet):
    device = tablet(size=(844, 390), locale="en-GB")
    device.python("speed_up(4), start_practice('basic')")
    device.follow_the_hints("at_table() and bool(scene().state and scene().state.over)")
    assert device.python("len(scene().state.table)") > 0


def test_a_clicker_runs_a_lesson_at_the_projector(tablet):
    device = tablet()
    device.python("app.use_projector(True), open_lesson('basic/sets')")
    for press in range(80):
        if device.screen != "LessonScreen":
            break
        device.page.keyboard.press(("PageDown", "F5", "ArrowDown", "Escape")[press % 4])
        device.settle()
    assert device.screen == "HomeScreen"


def test_wild_fingers_crash_nothing_and_lose_no_card(tablet):
    monkey = Monkey(tablet(), seed=0)
    monkey.run(400)
    assert len(monkey.screens) >= 4


def test_the_browser_draws_what_the_desktop_draws(tablet):
    device, renderer = tablet(), Renderer()
    firsts = [library.entries(course)[0].id for course in library.COURSES if library.entries(course)]
    starts = [*(f"open_lesson({name!r})" for name in firsts), "open_crowd('liverpool')", "open_adults()"]
    for start in ("stop_clock()", "app.go_home()", *starts):
        device.python(start)
        device.settle()
        device.python("pass_time(0.2, draws=True)")
        device.settle()
        image, png = map(base64.b64decode, device.python("frame_and_picture()"))
        pictures = renderer.surface(pickle.loads(image)), pygame.image.load(io.BytesIO(png))
        # Shrunk, since letters and edges are smoothed differently.
        small = [
            pygame.image.tobytes(pygame.transform.smoothscale(each, (64, 48)), "RGB") for each in pictures
        ]
        assert max(abs(a - b) for a, b in zip(*small, strict=True)) < 40, start


def test_drawing_only_what_changed_leaves_no_trail(tablet):
    device = tablet(density=1.5)

    def play_for(*steps):
        device.settle()
        for seconds in steps:
            device.python(f"pass_time({seconds}, draws=True)")
            device.settle()

    device.python("stop_clock(), open_crowd('rummikub')")
    play_for(5)
    device.drag(device.python("spot_of(hand()[0])"), (300, 200))
    play_for(0.05, 0.05)
    device.tap("sort")
    play_for(0.05, 0.05, 0.05)
    assert device.python("cards_are_moving()")
    patched = canvas_pixels(device)
    device.python("listener.resized()")
    device.settle()
    # A round corner is smoothed a little differently where a redrawn patch cuts it.
    assert max(abs(a - b) for a, b in zip(patched, canvas_pixels(device), strict=True)) < 32


def canvas_pixels(device):
    address = device.page.evaluate("document.querySelector('#stage canvas').toDataURL()")
    png = base64.b64decode(address.partition(",")[2])
    return pygame.image.tobytes(pygame.image.load(io.BytesIO(png)), "RGB")


def test_a_shape_with_no_room_is_left_out_as_on_the_desktop(tablet):
    tab = tablet()
    tab.page.evaluate("pyodide.runPython('from tutor.ui.art import shapes, svg') ?? null")
    shapes = ("shapes.dashed((1, 1), (0, 0, 0), 4, 3)", "svg.svg('<circle r=\"-1\"/>', (4, 4))")
    for shape in shapes:
        assert tab.python(f"app.platform.display.present([({shape}, (0, 0))])") is None
