from tutor.cards.notation import read_card


def test_a_sheet_that_is_kept_by_touch_survives_a_reload_in_the_middle_of_a_round(tablet):
    tab = tablet(size=(768, 1024))

    def open_pad_and_tap(*keys):
        tab.python("app.go_home()")
        for key in ("practice", "score-pad", *keys):
            tab.tap(key)
            tab.settle()

    tab.tap("nb")
    open_pad_and_tap(("course", "basic"), "start", "write", ("ender", 1), read_card("KD"))
    tab.reload()
    open_pad_and_tap("write", read_card("7S"), "write")
    assert tab.python("app.screen.pad.totals") == [0, 17]
