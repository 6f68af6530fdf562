"""A working plan with comments, for a teacher to change."""

from tutor.lessons.plans.model import VERSION
from tutor.words.language import _


def example_plan() -> str:
    """In the current language."""
    lines = [
        ("", _("A plan for Rummy Tutor. Each part begins with “- ”. Indent with spaces.")),
        (f"version: {VERSION}", ""),
        ("title: " + _("My plan"), ""),
        ("picture: 7H 7S 7D", _("A few cards for the list of plans.")),
        ("players: 4", _("In each group. It decides how many cards the rules say.")),
        ("aims:", _("The class sees these first and last.")),
        ("  - " + _("I can find a set."), ""),
        ("bring: " + _("A deck of cards for each group."), ""),
        ("parts:", ""),
        ("  - lesson: kids/sets", _("A lesson’s id, or the name of your own lesson’s file.")),
        ("    minutes: 5", ""),
        ("    note: " + _("Let the class answer before you press."), _("The class never sees a note.")),
        ("  - demonstration: kids", _("The games are kids, basic, gin, liverpool and rummikub.")),
        ("    options: {deal: 3}", _("House rules, as in a lesson.")),
        ("    minutes: 5", ""),
        ("  - rules: kids", ""),
        ("    minutes: 3", ""),
        ("  - groups: " + _("Play a round with real cards."), _("The screen counts the minutes down.")),
        ("    game: kids", ""),
        ("    minutes: 15", ""),
        ("  - talk: " + _("Which card would make this a set?"), ""),
        ("    cards: 9H 9S", ""),
        ("    minutes: 2", ""),
    ]
    return "".join(f"{line}{'  ' if line and why else ''}{why and f'# {why}'}\n" for line, why in lines)
