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
    "praise": "ros",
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


def suggest(error: Malformed, written: str, known: Collection[str]) -> Malformed:
    """Adds the one of `known` that `written` is Norwegian for, or else is close to."""
    meant = next((name for name in known if written in _NORWEGIAN.get(name, "").split()), written)
    return error.suggest(meant, known)
