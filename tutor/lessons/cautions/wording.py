"""Which of the engine's questions an author's words ask, in English or Norwegian.

Only the plainest wordings are known. With one word more, a sentence may mean something else.
"""

import re
from math import prod
from typing import NamedTuple

from tutor.cards.card import Cards
from tutor.words.markup import pieces

_FILLERS = re.compile(
    r"\b((dette|disse|denne)( her)?|det|de|kortene|brikkene|dine|din|en|ei|et|nå|gyldig|lovlig"
    r"|this|that|these|those|they|it|your|the|an?|now|valid|legal)\b|[,:?!.]"
)
# After these, the question may be about other cards or other values than those in view.
_SUPPOSING = re.compile(
    r"\b(hvis|om|dersom|tenk deg|lat som|uten|bort|bytt\w*"
    r"|if|say|pretend|imagine|suppose|without|away|swap)\b"
    r"|\b(teller|verdt|counts?|worth)\b.*\d|\d+ (poeng|points?)"
)
_TRUE_OR_FALSE = re.compile(r"^(dette|this) (er|is)([^.!?]+)\. (sant eller usant|true or false)\?$")
_SUITS = "hjerter|ruter|kløver|spar|hearts|diamonds|clubs|spades"
_PARTS = {
    "IS": r"(er|blir|lager|kan bli|is|are|do|does|can)( @)?( cards| tiles)?( make)?",
    "RUN": r"(rekke|rekken|rekka|serie|straight|run)",
    "SET": r"(sett|settet|tress|gruppe|gruppen|set|group)",
    "MELD": r"(kombinasjon|meld)",
    "MAY": r"(kan du|får du( lov til å)?|har du lov til å|er lov å|can you|may you|are you allowed to)",
    "PICK": r"(finn|velg|trykk på|kan du finne|finner du|find|pick|choose|tap|can you find)",
    "WHICH": r"(hvilket kort|hvilken brikke|which (card|tile|one))",
    "THEM": r"( @| cards| tiles)?",
    "IN_ALL": r"( her| here| til ?sammen| together| altogether| in all)?",
}
# Each name is an `answer` of a lesson file, or one of SUM and COUNT. @ stands for cards in brackets.
SUM, COUNT = "sum", "count"
_WORDINGS = {
    "is-run": "IS RUN",
    "is-set": "IS (SET|tre like|three alike)",
    "is-meld": "IS (MELD|SET (eller|or) RUN|RUN (eller|or) SET)",
    "set-or-run": "(IS )?(SET (eller |or )?RUN|RUN (eller |or )?SET)( eller ingen av delene| or neither)?",
    "is-win": "IS (vinnerhånd|winning hand)",
    "fits": "passer @( inn)?( (i|til|på) (RUN|SET)| her)?|does @ fit( (in |on )?(RUN|SET)| here)?"
    "|MAY (legge til @|add @)|MAY (legge @ (til|på)( i| på)?|add @ to) (RUN|SET)",
    "may": "MAY (kaste|discard|throw) @",
    "can: knocked": "MAY (banke|knock)",
    "can: went-out": "MAY (gå ut|go out)",
    "points": "hvor mange poeng( er| blir| teller| gir| har du( på hånde?[na])?)?THEM( verdt)?IN_ALL"
    "|how many points( is| are| do you have)?THEM( worth)?IN_ALL",
    SUM: "(hvor mye|hva) (er|blir|teller)THEM( verdt)?IN_ALL|hva er summen( av)?THEM"
    "|legg sammen( @)?|legg (@ )?sammen|add upTHEM"
    "|how much (is|are|do|does)THEM( worth| count| make)?IN_ALL|what is (sum|total)( of)?THEM",
    "deadwood": "hvor (mye|mange poeng) (teller|er) (dødkortene|løse)"
    "|how much (is deadwood|does deadwood count|deadwood do you have)",
    COUNT: "hvor mange (kort|brikker) (er|ser du|ligger)( her)?"
    "|how many (cards|tiles) (are there|do you see)",
    "cards-each": "hvor mange (kort|brikker) (får|skal) (hver( spiller)?|alle)( ha)?"
    "|how many (cards|tiles) (does (each player|everybody|everyone) get|each)",
    "dealer": "hvem (er giver(en)?|deler ut)|who (is dealer|deals)",
    "starts": "hvem (begynner|starter|skal begynne)|who (starts|begins|goes first)",
    "whose-turn": "hvem sin tur er|whose turn is",
    "winner": "hvem (vant|vinner)( runden)?|who (won|wins)( round)?",
    "pick-run": "PICK RUN",
    "pick-set": "PICK (SET|tre like|three alike)",
    "pick-all": f"PICK (alle|all) (?P<suit>{_SUITS})(ne|e|ene|kortene)?",
    "highest": "WHICH (er høyest|is highest)|PICK (høyeste kortet|highest card)",
    "lowest": "WHICH (er lavest|is lowest)|PICK (laveste kortet|lowest card)",
    "completes": "WHICH (mangler|passer( inn)?|is missing|fits)( (i |til |in )?(RUN|SET))?",
}
_SIGNS = {"pluss": "+", "plus": "+", "minus": "-", "−": "-", "–": "-", "ganger": "*", "times": "*"}
_WORK_OUT = r"(?:(?:hva|hvor mye) (?:er|blir) |what is |how much is |regn ut:? )?({}) ?=? ?_*[?.]?"
_ARITHMETIC = re.compile(_WORK_OUT.format(r"\d{1,3}(?: ?[-+*·×x] ?\d{1,3})+"))
_DIVISION = re.compile(_WORK_OUT.format(r"(\d{1,3}) ?(?:[:/÷]|delt på|divided by) ?([1-9]\d{0,2})"))


class Asked(NamedTuple):
    name: str
    cards: Cards  # that the question itself names
    suit: str = ""


def asked(text: str) -> list[Asked]:
    """“Is it a set or a run?” has two readings, and most questions have none."""
    parts = pieces(text)
    sentence, others = _question("".join(part if isinstance(part, str) else "@" for part in parts))
    if "@" in others or _SUPPOSING.search(others) or re.match(r"er det .* her\b", sentence):
        return []
    words = " ".join(_FILLERS.sub(" ", re.sub(r"@([ ,]+(og |and )?@)+", "@", sentence)).split())
    cards = tuple(part for part in parts if not isinstance(part, str))
    matches = {name: re.fullmatch(_spelt_out(wording), words) for name, wording in _WORDINGS.items()}
    return [Asked(name, cards, m.groupdict().get("suit", "")) for name, m in matches.items() if m]


def arithmetic(text: str) -> tuple[str, int] | None:
    """The sum that is asked for in figures, and what it comes to."""
    sentence = re.sub("|".join(_SIGNS), lambda sign: _SIGNS[sign[0]], _question(text)[0])
    if match := _DIVISION.fullmatch(sentence):
        quotient, rest = divmod(int(match[2]), int(match[3]))
        return None if rest else (match[1], quotient)
    if not (match := _ARITHMETIC.fullmatch(sentence)):
        return None
    terms = re.findall(r"[-+]?[^-+]+", match[1].replace(" ", ""))
    return match[1], sum(prod(map(int, re.split("[*·×x]", term))) for term in terms)


def _question(text: str) -> tuple[str, str]:
    """The last sentence that asks, or else the very last, and the others."""
    sentences = re.split(r"(?<=[.!?]) ", _TRUE_OR_FALSE.sub(r"\2 \1\3?", text.lower()))
    at = max(range(len(sentences)), key=lambda index: (sentences[index].endswith("?"), index))
    return sentences.pop(at), " ".join(sentences)


def _spelt_out(wording: str) -> str:
    return re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], wording)
