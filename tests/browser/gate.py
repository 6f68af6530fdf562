"""The way to the adults' pages, by touch."""


def pass_the_gate(tab):
    for digit in tab.python("app.screen._asked"):
        tab.tap(("digit", int(digit)))


def as_adult(tab, *keys):
    """From any screen, through the gate, and on by these buttons."""
    tab.python("app.go_home()")
    tab.settle()
    tab.python("app.go_home()")  # past the celebration of a hat that new stars have earned
    tab.settle()
    tab.tap("adults")
    pass_the_gate(tab)
    for key in keys:
        tab.tap(key)
