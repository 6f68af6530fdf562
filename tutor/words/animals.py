"""The names of the animals that a player can be."""

from tutor.words.language import _


def animal_names() -> dict[str, str]:
    return {
        "cat": _("Cat"),
        "dog": _("Dog"),
        "frog": _("Frog"),
        "panda": _("Panda"),
        "lion": _("Lion"),
        "pig": _("Pig"),
        "mouse": _("Mouse"),
        "unicorn": _("Unicorn"),
    }
