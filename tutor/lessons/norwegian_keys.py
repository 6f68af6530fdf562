"""The words of a lesson or a plan that a Norwegian teacher may write in Norwegian, for "did you mean"."""

from collections.abc import Collection

from tutor.cards.malformed import Malformed

_NORWEGIAN = {
    "title": "tittel navn overskrift",
    "game": "spill",
    "steps": "steg trinn",
    "picture": "bilde",
    "note": "notat notater merknad",
    "aim": "mål",
    "question": "spørsmål",
    "mistake": "feil",
    "say": "si tekst forklar",
    "task": "oppgave",
    "ask": "spør spørsmål",
    "play": "spill runde",
    "strength": "styrke",
    "signs": "tegn",
    "position": "stilling posisjon bord",
    "cards": "kort brikker",
    "hand": "hånd",
    "show": "vis",
    "goal": "mål",
    "solution": "løsning",
    "answer": "svar fasit",
    "choices": "valg alternativer svaralternativer",
    "why": "hvorfor forklaring",
    "praise": "ros skryt",
    "rules": "regler",
    "options": "husregler regler valg",
    "hints": "tips",
    "traps": "feller",
    "when": "når",
    "light": "lys",
    "arrow": "pil",
    "after": "etter etterpå",
    "others": "andre",
    "hands": "hender hånd",
    "players": "spillere",
    "table": "bord",
    "discard": "kastebunke kastebunken",
    "stock": "trekkbunke trekkbunken bunke",
    "turn": "tur",
    "phase": "fase",
    "dealer": "giver",
    "round": "runde",
    "drew": "trekk trukket",
    "took": "ta tatt",
    "laid": "legg-ned lagt-ned",
    "added": "legg-til lagt-til",
    "discarded": "kast kastet",
    "went-out": "gå-ut gått-ut",
    "knocked": "bank banket",
    "points": "poeng",
    "deadwood": "dødkort",
    "is-set": "sett er-sett",
    "is-run": "rekke er-rekke",
    # Only plans have these. They are also written with a lesson's English words.
    "version": "versjon",
    "aims": "mål kompetansemål læringsmål aim",
    "bring": "utstyr ta-med",
    "parts": "deler steps steg",
    "lesson": "leksjon",
    "demonstration": "demonstrasjon demo",
    "groups": "grupper gruppe gruppespill gruppearbeid",
    "talk": "samtale snakk si say ask",
    "minutes": "minutter min tid time",
}
_ENGLISH = {
    word: [name for name, words in _NORWEGIAN.items() if word in words.split()]
    for word in " ".join(_NORWEGIAN.values()).split()
}


def english(written: str, known: Collection[str]) -> str | None:
    """The one of `known` that `written` is Norwegian for."""
    return next((name for name in _ENGLISH.get(written.replace(" ", "-"), ()) if name in known), None)


def suggest(error: Malformed, written: str, known: Collection[str]) -> Malformed:
    """Adds the one of `known` that `written` is Norwegian for, or else is close to."""
    return error.suggest(english(written, known) or written, known)


def not_a_key(key: str, known: Collection[str]) -> Malformed:
    """With the one that may be meant as its `suggestion`, or else with all of them."""
    key = key[:40]
    error = suggest(Malformed("“{key}” is not a key here.", key=key), key, known)
    if error.suggestion:
        return error
    return Malformed("“{key}” is not a key here. These are: {known}.", key=key, known=", ".join(known))
