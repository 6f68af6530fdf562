"""House rules and the length of a match, in words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.rules.game import Game, Length
from tutor.words.language import _, ngettext


@dataclass(frozen=True, slots=True)
class OptionWords:
    """`helps` has a sentence for a value, and under None one for the other values, which may use {value}."""

    name: str
    helps: Mapping[str | None, str]
    labels: Mapping[str, str] = field(default_factory=dict)

    def label(self, value: str) -> str:
        """A value with no label is a number, and stands for itself."""
        return self.labels.get(value, value)

    def help(self, value: str) -> str:
        return (self.helps.get(value) or self.helps[None]).format(value=value)


def length_labels(game: Game) -> dict[Length, str]:
    """The lengths that are offered: rounds and then scores, each with the shortest first."""
    in_order = sorted(game.lengths, key=lambda length: (length.target, length.rounds))
    return {length: length_label(game, length) for length in in_order}


def length_label(game: Game, length: Length, first_round: int = 1) -> str:
    if game.last_round and (first_round, length.rounds) != (1, game.last_round):
        text = _("Only round {first}") if first_round == length.rounds else _("Rounds {first} to {last}")
        return text.format(first=first_round, last=length.rounds)
    if length.rounds:
        return ngettext("{count} round", "{count} rounds", length.rounds).format(count=length.rounds)
    if game.has_points:
        return ngettext("To {count} point", "To {count} points", length.target).format(count=length.target)
    return ngettext("To {count} win", "To {count} wins", length.target).format(count=length.target)
