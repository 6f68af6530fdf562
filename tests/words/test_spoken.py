"""Every sentence works aloud, and those for the youngest are short and plain."""

import re
from functools import cache

import pytest

from tests.words import sentences
from tutor import folders
from tutor.cards.meld import Meld, read_meld
from tutor.cards.notation import read_cards
from tutor.cli import catalogues
from tutor.rules.games import GAMES
from tutor.words import language, names

MOST_WORDS = 12
COURSES = sorted(path.name for path in folders.LESSONS.iterdir() if path.is_dir())
SUITS = "hjerter|ruter|kløver|spar"
BANNED = {
    "en": {
        "silly aloud": r"of (heart|diamond|club|spade)s (is|has) (a )?\1"
        r"|and the \w+ of \w+ is a (set|run|straight)",
        "a number with no noun": r"\bjust one more[.,?]|everybody gets \d+\.",
        "stiff or coined": r"(^|[.?!] )may (you|he|she)\b|(points?|\d) (of|in) deadwood",
        "not true of a tablet": r"\bclick",
    },
    "nb": {
        "silly aloud": rf"\b({SUITS}) \w+ (har|er)( en)? \1\b",
        "farge for a suit": rf"samme farge[^.]*\b(tegn|{SUITS})\b|kort[^.]* i samme farge",
        "two meanings": r"\bgodt sett!|\bspar (et|ett) kort|\bkaste igjen|\bslette barnet|\bunderslag(?!»)",
        "a number with no noun": r"(mangler|trenger)( bare)? ett til|får alle \d+ hver"
        r"|kombinasjon på (tre|fire)\b(?! (kort|brikker))",
        "stiff or coined": r"\bi dødkort\b|\bskaff\b|\bdet vriene|\bnytt barn",
        "not true of a tablet": r"\bklikk",
    },
}
NOT_FOR_THE_YOUNGEST = {"en": r"\bmelds?\b", "nb": r"kombinasjon|farge"}


@cache
def to_the_youngest(code):
    said = [each for seed in range(6) for each in sentences.in_a_round("kids", seed, every=3)]
    said += [each for seed in range(60) for each in sentences.in_questions("kids", seed)]
    return {
        *said,
        *sentences.in_spoilt_tasks(),
        *sentences.in_tasks("kids", 1),
        *sentences.in_tasks("kids", 2),
    }


@cache
def in_rounds(code, name):
    return {each.text for each in sentences.in_a_round(name, 1, every=7)}


def faults(texts, code):
    return sorted(
        (kind, text)
        for text in texts
        for kind, pattern in BANNED[code].items()
        if re.search(pattern, text, re.IGNORECASE)
    )


def word_count(text):
    """A card counts as one word."""
    return sum(bool(re.search(r"\w", word)) for word in text.split())


@pytest.mark.parametrize("course", COURSES)
def test_a_course_works_aloud(course, lang):
    assert faults((names.spoken(each.text) for each in sentences.in_lessons(course)), lang) == []


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.sweep
def test_a_round_works_aloud(name, lang):
    assert faults(map(names.spoken, in_rounds(lang, name)), lang) == []


def test_no_message_in_the_code_has_a_banned_phrase():
    paths = (folders.LOCALE / "nb" / "LC_MESSAGES").glob("tutor.*.po")
    messages = [message for path in paths for message in catalogues.read(path) if message.id]
    for code, forms in (("en", [m.id for m in messages]), ("nb", [m.string for m in messages])):
        texts = (text for each in forms for text in ((each,) if isinstance(each, str) else each))
        assert faults((re.sub(r"\{\w*\}", "7", text) for text in texts), code) == []


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("en", "[8D] is a diamond."),
        ("en", "[8D] [8H] [8S] is a set."),
        ("en", "May you discard it?"),
        ("nb", "[4H] har hjerter."),
        ("nb", "En rekke må ha samme farge – bare hjerter."),
        ("nb", "Godt sett!"),
        ("nb", "Du trenger én kombinasjon på fire og to på tre."),
        ("nb", "Du har 9 poeng i dødkort."),
    ],
)
def test_the_patterns_find_what_they_are_for(code, sentence):
    language.use(code)
    assert faults([names.spoken(sentence)], code)


@pytest.mark.parametrize("name", GAMES)
def test_two_melds_do_not_run_together(name):
    """Cards that are read out in one breath are one meld, or too few to be two."""
    rules = GAMES[name]().meld_rules
    for text in in_rounds("en", name):
        for row in re.findall(r"(?:\[\w+\][,;/ ]*){6,}", text):
            cards = read_cards(" ".join(re.findall(r"\w+", row)))
            assert isinstance(read_meld(cards, rules), Meld), text


def test_melds_are_said_one_by_one():
    language.use("nb")
    said = names.spoken(names.one_by_one([read_cards("2H 3H 4H"), read_cards("9C 9D 9S")]))
    assert said == "Hjerter to, hjerter tre og hjerter fire, og så kløver ni, ruter ni og spar ni"


@pytest.mark.sweep
def test_the_youngest_hear_of_sets_runs_and_suits_by_their_plain_names(lang):
    said = {each.text for each in to_the_youngest(lang)}
    assert [text for text in said if re.search(NOT_FOR_THE_YOUNGEST[lang], text, re.IGNORECASE)] == []
    assert faults(map(names.spoken, sentences.one_of_each(to_the_youngest(lang))), lang) == []


def test_a_correction_or_hint_for_the_youngest_is_short(lang):
    helping = [each for each in to_the_youngest(lang) if each.helps]
    assert len(sentences.one_of_each(helping)) > 100
    assert sentences.one_of_each(each for each in helping if word_count(each.text) > MOST_WORDS) == []
