"""Lesson files for a teacher to start from, with words and comments in the current language."""

import json
from collections.abc import Mapping
from typing import Any

import yaml

from tutor.cards.notation import write_cards
from tutor.lessons.document import read_document
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.lessons.library import Entry, load
from tutor.lessons.text import TEXT_KEYS, read_text
from tutor.rules.game import State
from tutor.rules.position import write_position
from tutor.words.language import _


class _Dumper(yaml.SafeDumper):
    """Every scalar is text, so `yes` and `3` need no quotes."""


_Dumper.yaml_implicit_resolvers = {}


def write_example() -> str:
    others = "9S 9D 2C"
    steps = [
        {
            "say": _("A run is three or more cards in a row, all in one suit."),
            "position": {"hands": ["5C 6C 7C KH 2D", others], "discard": "QS", "phase": "play"},
            "show": ["meld 5C 6C 7C"],
        },
        {
            "task": _("Your turn. Find a run and lay it down."),
            "position": {"hands": ["4H 5H 5D 6H 7H KS", others], "discard": "QS", "phase": "play"},
            "goal": {"laid": "run"},
            "hints": [_("Which suit do you have most of?")],
            "solution": ["meld 4H 5H 6H"],
        },
        {"task": _("Now end your turn. Discard one card."), "goal": "discarded"},
        {"ask": _("Is this a run?"), "cards": "QS KS AS", "answer": "is-run"},
    ]
    note = {"aim": _("Find a run and lay it down.")}
    return _write(
        {"title": _("My lesson"), "game": "basic", "picture": "5C 6C 7C", "note": note, "steps": steps}
    )


def write_copy(entry: Entry) -> str:
    """Raises `Broken`."""
    load(entry)
    data = read_document(entry.path).data
    lesson = _translated(data, entry.catalogue) if entry.catalogue else data
    assert isinstance(lesson, dict)
    return _write({key: value for key, value in lesson.items() if key != "id"})


def write_lesson_start(state: State, title: str) -> str:
    position = write_position(state)
    head: dict[str, object] = {key: position.pop(key) for key in ("game", "options") if key in position}
    steps: list[dict[str, object]] = [
        {"say": _("Look at the table. What would you do?"), "position": position}
    ]
    if not state.over and state.actor == LEARNER_SEAT:
        steps.append({"task": _("Play your turn."), "goal": "turn-ended"})
    elif not state.over:
        steps.append({"say": _("Watch what happens."), "show": ["auto"]})
    if shown := state.hands[LEARNER_SEAT][:4]:
        head["picture"] = write_cards(shown)
    return _write({"title": title, **head, "steps": steps})


def _comments() -> dict[str, str]:
    return {
        "game": _("One of: kids, basic, gin, liverpool, rummikub."),
        "picture": _("The cards on the home screen."),
        "note": _("For the teacher: aim, question and mistake."),
        "say": _("“say” explains something."),
        "position": _(
            "The table. The child's hand comes first. “phase: play” means that the child has drawn."
        ),
        "show": _("Moves that play by themselves."),
        "task": _("“task” lets the child play. With no “position”, it goes on from the last step."),
        "goal": _("What must happen. Every way of getting there is accepted.")
        + "\n"
        + _("Such as drew, took, discarded, added, went-out, knocked, opened or turn-ended."),
        "hints": _("Questions that point the way."),
        "solution": _("One right answer, which the last hint shows."),
        "ask": _("“ask” puts a question."),
        "answer": _(
            "The app works out the answer and explains it: is-set, is-run, pick-run, points and more."
        )
        + "\n"
        + _("Or give your own: yes, no, a number, or one of the “choices” that you list."),
    }


def _write(lesson: Mapping[str, object]) -> str:
    """Each key is explained the first time that it is used."""
    comments = _comments()
    lines = [
        "# " + _("A lesson for Rummy Tutor. Change it, save it, and drop the file on the app’s window."),
        "# " + _("Cards: A 2-10 J Q K, then C (clubs), D (diamonds), H (hearts) or S (spades)."),
        "# " + _("Tiles: 1-13, then R (red), B (blue), Y (yellow) or K (black). The joker is JO."),
        "# " + _('Indent with spaces. Put text in "quotes" if it holds a colon or begins with a bracket.'),
    ]

    def block(mapping: Mapping[str, Any], first: str, indent: str) -> None:
        for place, (key, value) in enumerate(mapping.items()):
            lead = indent if place else first
            if key in comments:
                lines.extend(f"{lead.replace('- ', '')}# {row}" for row in comments.pop(key).splitlines())
            if key == "steps":
                lines.append("steps:")
                for step in value:
                    lines.append("")
                    block(step, "  - ", "    ")
            elif key == "note":
                lines.append("note:")
                block(value, "  ", "  ")
            elif key in ("hints", "choices", "traps") and isinstance(value, list):
                lines.extend([f"{lead}{key}:", *(f"{indent}  - {_inline(each)}" for each in value)])
            else:
                lines.append(f"{lead}{key}: {_inline(value)}")

    block(json.loads(json.dumps(lesson), parse_int=str), "", "")
    return "\n".join(lines) + "\n"


def _inline(value: object) -> str:
    text = yaml.dump(
        value, Dumper=_Dumper, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6
    )
    return text.removesuffix("...\n").strip()


def _translated(data: object, course: str, is_text: bool = False) -> object:
    if isinstance(data, dict):
        return {key: _translated(value, course, key in TEXT_KEYS) for key, value in data.items()}
    if isinstance(data, list):
        return [_translated(value, course, is_text) for value in data]
    return read_text(data, course)() if is_text else data
