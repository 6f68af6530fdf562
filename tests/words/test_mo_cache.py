import gettext
import io

import pytest

from tutor.words import mo_cache

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    folder = tmp_path / "nb" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    write(folder / "a.po", 'msgid "clubs"\nmsgstr "kløver"\n\nmsgid "run"\nmsgstr ""\n')
    return folder


def write(path, text):
    path.write_text(HEADER + text, "utf-8")


def after_a_restart(folder, message):
    mo_cache.compiled.cache_clear()
    return gettext.GNUTranslations(io.BytesIO(mo_cache.compiled(folder, "*"))).gettext(message)


def test_an_empty_fuzzy_or_obsolete_translation_is_never_used(folder):
    write(
        folder / "b.po",
        '#: a.py\n#, fuzzy\nmsgid "clubs"\nmsgstr "klubber"\n\n#. Note\nmsgid "run"\nmsgstr "rekke"\n\n'
        '#~ msgid "set"\n#~ msgstr "sette"\n',
    )
    write(folder / "c.po", 'msgid "run"\nmsgstr ""\n')
    assert [after_a_restart(folder, word) for word in ("clubs", "run", "set")] == ["kløver", "rekke", "set"]


def test_an_edit_shows_at_the_next_start(folder):
    assert after_a_restart(folder, "clubs") == "kløver"
    write(folder / "a.po", 'msgid "clubs"\nmsgstr "Kløver"\n')
    assert after_a_restart(folder, "clubs") == "Kløver"


@pytest.mark.parametrize("kept", [0, 2, -5])
def test_a_cache_file_that_is_cut_short_is_made_again(folder, tmp_path, kept):
    after_a_restart(folder, "clubs")
    (cached,) = (tmp_path / "cache").iterdir()
    whole = cached.read_bytes()
    cached.write_bytes(whole[:kept])
    assert after_a_restart(folder, "clubs") == "kløver"
    assert len(cached.read_bytes()) == len(whole)


def test_it_works_where_nothing_can_be_cached(folder, tmp_path):
    (tmp_path / "cache").touch()
    assert after_a_restart(folder, "clubs") == "kløver"
