"""The words of a lesson file that a Norwegian teacher may write in Norwegian, for "did you mean"."""

from collections.abc import Collection

from tutor.cards.malformed import Malformed

_NORWEGIAN = {
    "title": "tittel navn",
    "game": "spill",
    "steps": "steg trinn",
    "picture": "bilde",
    "note": "notat",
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
    "options": "husregler regler",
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
}
_ENGLISH = {
    word: [name for name, words in _NORWEGIAN.items() if word in words.split()]
    for word in " ".join(_NORWEGIAN.values()).split()
}


def english(written: str, known: Collection[str]) -> str | None:
    """The one of `known` that `written` is Norwegian for."""
    return next((name for name in _ENGLISH.get(written, ()) if name in known), None)


def suggest(error: Malformed, written: str, known: Collection[str]) -> Malformed:
    """Adds the one of `known` that `written` is Norwegian for, or else is close to."""
    return error.suggest(english(written, known) or written, known)
