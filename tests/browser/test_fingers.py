import pytest

from tutor.play.table.spots import DISCARD


@pytest.fixture
def device(tablet):
    """The child has taken the five, and wins by throwing the king."""
    device = tablet(density=2)
    device.python("open_lesson('kids/first-win')")
    device.tap(DISCARD)
    device.wait_for("my_turn() and len(hand()) == 4")
    return device


def test_a_palm_and_a_second_finger_do_not_disturb_a_drag(device):
    device.press(device.spot("home"), finger=1, width=160)
    device.press(device.python("spot_of('KS')"))
    device.slide((500, 450))
    device.tap_at(device.spot("more"), finger=2)
    device.lift(finger=1)
    device.slide(device.spot(DISCARD))
    device.lift()
    device.settle()
    assert device.python("has_won()")


def test_a_finger_that_rests_on_the_table_lets_another_play(device):
    device.press((30, 350), finger=1)
    device.drag(device.python("spot_of('KS')"), device.spot(DISCARD))
    assert device.python("has_won()")


def test_turning_the_tablet_puts_back_a_carried_card_and_the_game_goes_on(device):
    device.press(device.python("spot_of('KS')"))
    device.slide(device.spot(DISCARD))
    device.turn()
    device.lift()
    assert device.python("len(hand()), app.metrics.upright") == [4, True]
    size = device.page.evaluate(
        "(({ width, height }) => [width, height])(document.querySelector('#stage canvas'))"
    )
    assert size == [1536, 2048]
    device.drag(device.python("spot_of('KS')"), device.spot(DISCARD))
    assert device.python("has_won()")


def test_nothing_zooms_scrolls_or_is_selected(device):
    send, middle = device.devtools.send, {"x": 500, "y": 60, "gestureSourceType": "touch"}
    send("Input.synthesizePinchGesture", {**middle, "scaleFactor": 2})
    send("Input.synthesizeTapGesture", {**middle, "tapCount": 2})
    send("Input.synthesizeTapGesture", {**middle, "duration": 900})
    send("Input.synthesizeScrollGesture", {**middle, "yDistance": -50})
    assert device.page.evaluate("[visualViewport.scale, scrollY, String(getSelection())]") == [1, 0, ""]


def test_a_name_is_typed_with_the_devices_keyboard(tablet):
    device = tablet(size=(768, 1024))
    device.python("app.go_home()")
    device.tap("child")
    device.tap("new")
    device.tap("name")
    field = device.page.get_by_role("textbox", name="fornavn")
    field.tap()
    assert field.evaluate("(field) => field === document.activeElement")
    device.page.keyboard.insert_text("Bjørn <b>Åge")
    device.page.keyboard.press("Backspace")
    device.page.keyboard.press("Enter")
    device.settle()
    assert device.python("app.store.child.name") == "Bjørn <b>Åg"
    assert device.page.locator("#controls b").count() == 0
    assert field.is_hidden()


def test_a_letter_that_is_typed_just_after_a_frame_stays_in_the_field(tablet):
    device = tablet()
    device.python("app.go_home()")
    for key in ("child", "new", "name"):
        device.tap(key)
    field = device.page.get_by_role("textbox", name="fornavn")
    field.tap()
    # Each letter comes between a frame and the call that follows it, as on a slow tablet.
    field.evaluate("""(field) => {
        for (const letter of "Bjørn") {
            pyodide.runPython("listener.frame()");
            document.execCommand("insertText", false, letter);
            pyodide.runPython("listener.after_frame()");
        }
    }""")
    device.settle()
    assert field.input_value() == device.python("app.page.text_field.text") == "Bjørn"
