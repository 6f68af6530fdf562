"""House rules: what a game offers, and the choices in force."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.cards.malformed import Malformed


@dataclass(frozen=True, slots=True)
class Option:
    """A house rule and its values, of which the first is the default."""

    name: str
    values: tuple[str, ...]


def choose(offered: tuple[Option, ...], written: Mapping[str, object]) -> dict[str, str]:
    """A value for every option, in any letter case. Raises `Malformed`."""
    known = {option.name: option.values for option in offered}
    chosen = {name: values[0] for name, values in known.items()}
    for key, value in written.items():
        name, text = key.strip().lower(), str(value).strip().lower()
        if name not in known:
            error = Malformed(
                "This game has no option “{name}”. It has: {known}.", name=key[:40], known=", ".join(known)
            )
            raise error.suggest(name, known).under(key)
        if text not in known[name]:
            error = Malformed(
                "“{name}” cannot be “{value}”. Use one of: {known}.",
                name=name,
                value=text[:40],
                known=", ".join(known[name]),
            )
            raise error.suggest(text, known[name]).under(key)
        chosen[name] = text
    return chosen
