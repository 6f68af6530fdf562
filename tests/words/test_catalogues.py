"""Every message is translated, once, with the same placeholders; and a new language is only `.po` files."""

import ast
import re
from collections import defaultdict
from functools import cache
from string import Formatter

import pytest
from click.testing import CliRunner

from tutor import folders
from tutor.cli import catalogues
from tutor.cli.judge import verdict
from tutor.cli.main import main
from tutor.rules.games import GAMES
from tutor.words import language
from tutor.words.games import words_for
from tutor.words.markup import pieces
from tutor.words.names import plain

ROOT = folders.LOCALE.parent
FOLDERS = catalogues.source_folders()
LANGUAGES = language.available()[1:]
# What a word-for-word translation makes of dealer, hand, run, diamonds, stock, discard, queen and suit.
NOT_CARD_WORDS = re.compile(
    r"\b(forhandler|håndter|kjøre|løype|diamant|lageret|et lager|aksje|forkast|dronning|dress)", re.IGNORECASE
)
# Click fills these in itself, with English words that a translation does better without.
OPTIONAL = {"{name} {filename!r}": {"name"}, "{number_type}": {"number_type"}}

template = cache(catalogues.template)
each_catalogue = pytest.mark.parametrize(
    ("code", "folder"),
    [pytest.param(c, f, id=f"{c}-{f.relative_to(ROOT)}") for c in LANGUAGES for f in FOLDERS],
)


@cache
def messages(code, folder):
    path = catalogues.catalogue_path(folder, code)
    return [message for message in catalogues.read(path) if message.id] if path.exists() else []


def forms(text):
    return tuple(text) if isinstance(text, tuple | list) else (text,)


def key(message):
    return message.context, forms(message.id)


def placeholders(text):
    return {name for _text, name, _spec, _how in Formatter().parse(text) if name is not None}


def cards(text):
    return {piece for piece in pieces(text) if not isinstance(piece, str)}


def test_no_message_hides_in_an_f_string_where_babel_does_not_look():
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in (ROOT / "tutor").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call)
        and re.fullmatch(r"N?_|n?p?gettext", ast.unparse(call.func))
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []


@each_catalogue
def test_no_message_is_missing_fuzzy_or_stale(code, folder):
    wanted = {key(message) for message in template(folder) if message.id}
    done = {key(m) for m in messages(code, folder) if all(forms(m.string)) and not m.fuzzy}
    assert wanted - done == set(), "missing or fuzzy"
    assert {key(message) for message in messages(code, folder)} - wanted == set(), "stale"


@each_catalogue
def test_a_translation_has_the_same_placeholders_and_cards(code, folder):
    for message in messages(code, folder):
        for source, text in zip(forms(message.id), forms(message.string), strict=False):
            optional = {name for part, names in OPTIONAL.items() if part in source for name in names}
            assert not text or placeholders(source) - optional <= placeholders(text), source
            assert placeholders(text) <= placeholders(source), source
            assert not text or cards(source) == cards(text), source


def test_no_catalogue_is_left_over_from_a_folder_that_is_gone():
    expected = {catalogues.catalogue_path(folder, code) for folder in FOLDERS for code in LANGUAGES}
    assert set(folders.LOCALE.glob("*/*/*.po")) <= expected


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_message_has_one_translation_in_all_the_code(code):
    found = defaultdict(dict)
    for folder in FOLDERS:
        if folder.is_relative_to(ROOT / "tutor"):
            for message in messages(code, folder):
                if all(forms(message.string)):
                    found[message.context, forms(message.id)[0]][forms(message.string)] = folder.name
    assert {source: texts for source, texts in found.items() if len(texts) > 1} == {}


def test_the_norwegian_uses_card_words():
    # What these two say to an adult is about running programs, not about cards.
    about_cards = [folder for folder in FOLDERS if folder.name not in ("cli", "speech")]
    texts = [text for folder in about_cards for m in messages("nb", folder) for text in forms(m.string)]
    assert [text for text in texts if NOT_CARD_WORDS.search(text)] == []


def test_a_third_language_needs_only_po_files(tmp_path, monkeypatch):
    def pseudo(text):
        """Lower-case ASCII is left only where a message did not come from the catalogue."""
        return re.sub(
            r"\{[^}]*\}|[a-z]", lambda found: found[0].upper() if len(found[0]) == 1 else found[0], text
        )

    for folder in FOLDERS:
        if folder.is_relative_to(ROOT / "tutor"):
            catalogue = catalogues.new_catalogue("sv")
            for message in filter(lambda message: message.id, template(folder)):
                texts = tuple(map(pseudo, forms(message.id)))
                text = "sv" if message.context == "locale" else texts if message.pluralizable else texts[0]
                catalogue.add(message.id, text, context=message.context)
            catalogues.write(catalogues.catalogue_path(folder, "sv", tmp_path), catalogue)
    monkeypatch.setattr(folders, "LOCALE", tmp_path)

    assert "USAGE:" in CliRunner().invoke(main, ["judge", "--lang", "sv_SE", "--help"]).output
    line = {
        "game": "basic",
        "hands": ["4H 4S KS", "2C"],
        "phase": "play",
        "moves": ["meld 4H 4S"],
        "hint": True,
    }
    answer = verdict(line)
    assert "THE 4 OF HEARTS och THE 4 OF SPADES" in answer["refused"]["text"]
    pages = [section.text for kind in GAMES.values() for section in words_for(kind()).rules_page(4, 2)]
    for text in (answer["refused"]["text"], answer["hint"]["text"], *map(plain, pages)):
        assert set(re.findall("[a-z]+", text)) <= {"och", "eller"}
