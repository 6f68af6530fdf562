from tutor.play.table.spots import DISCARD

FOCUSED = "document.activeElement.dataset.key"


def test_every_control_is_a_named_button_at_its_place(tablet):
    device = tablet(size=(844, 390))
    for start in (
        "None",
        "app.go_home()",
        "open_adults()",
        "open_crowd('liverpool')",
        "open_crowd('rummikub')",
    ):
        device.python(start)
        device.settle()
        scale = device.python("app.platform.display.scale")
        controls = device.python("[(c.rect.left, c.rect.top, *c.rect.size) for c in app.page.controls]")
        buttons = device.page.evaluate(
            """[...document.querySelectorAll("#controls button")].map(
                (button) => [button.ariaLabel, button.getBoundingClientRect().toJSON()])"""
        )
        assert all(name.strip() and "[" not in name for name, _ in buttons), start
        boxes = [[round(box[side] / scale) for side in ("x", "y", "width", "height")] for _, box in buttons]
        assert boxes == controls, start


def test_a_lesson_is_won_by_the_names_of_the_buttons_alone(tablet):
    device = tablet(locale="en-GB")
    page = device.page
    assert page.get_attribute("html", "lang") == "en"

    def press(name):
        page.get_by_role("button", name=name).first.dispatch_event("click")
        device.settle()

    press("Norsk")
    assert page.get_attribute("html", "lang") == "nb"
    press("Frosk")
    page.get_by_role("status").get_by_text("Ta ruter fem").wait_for()
    press("Kastebunke")
    device.wait_for("my_turn() and len(hand()) == 4")
    press("spar konge")
    press("Kastebunke")
    assert device.speech.startswith("Du vant!")


def test_the_pages_focus_and_the_apps_follow_each_other(tablet):
    device = tablet()
    device.python("open_lesson('kids/first-win')")
    device.settle()
    for key in ("Tab", "Tab", "ArrowDown", "Shift+Tab"):
        device.page.keyboard.press(key)
        device.settle()
        assert device.page.evaluate(FOCUSED) == device.python("repr(app.focus.on(app.page).key)")
    device.button(DISCARD).focus()
    device.page.keyboard.press("Enter")
    device.settle()
    assert device.python("len(hand())") == 4
    device.tap_at((30, 350))
    assert device.page.evaluate(FOCUSED) is None
