import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tutor.cards.malformed import Malformed
from tutor.cards.refusal import Code
from tutor.progress import schema
from tutor.progress.child import NAME_LIMIT
from tutor.progress.record import ChildRecord
from tutor.progress.settings import Settings
from tutor.progress.store import Store, saved_settings


def names(store):
    return [child.name for child in store.children()]


def test_the_first_start_has_a_child_and_a_voice_and_asks_for_nothing(store):
    assert store.children() == [store.child]
    assert (store.child.name, store.settings.language, store.settings.voice) == ("", None, True)
    assert (store.progress.stars(), store.progress.place(), store.progress.matches()) == ({}, None, [])
    assert store.take_notices() == []


def test_with_no_folder_given_the_users_data_folder_is_used(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / name)
    with closing(Store.open(None)) as store:
        assert store.lessons_folder == tmp_path / "rummy-tutor" / "lessons"


def test_settings_and_the_chosen_child_are_there_at_the_next_start(store, window):
    store.change(language="nb", voice_rate=0.75)
    store.choose_child(child := store.add_child("Ola", "frog"))
    assert store.settings == window().settings == Settings(language="nb", voice_rate=0.75)
    assert window().child == child


def test_names_sort_with_the_norwegian_letters_last(store):
    store.rename_child(store.child, "Åse")
    for name in ["øyvind", "Zara", "Ærle", "Émile", "anna", "Frida", "Örjan", "A\u030asmund"]:
        store.add_child(name, "dog")
    assert names(store) == ["anna", "Émile", "Frida", "Zara", "Ærle", "Örjan", "øyvind", "Åse", "Åsmund"]


def test_adding_or_renaming_a_child_does_not_change_who_is_playing(store, window):
    first = store.child
    store.rename_child(first, "Åse")
    store.add_child("Anna", "pig")
    assert store.child.id == window().child.id == first.id


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ola \t Per\n", "Ola Per"),
        ("a\0b\ud800", "ab"),
        ("'); DROP TABLE x;--",) * 2,
        ("{0} %s",) * 2,
        ("[7H]", "(7H)"),
    ],
)
def test_a_name_is_tidied_and_stays_text(store, window, typed, kept):
    store.rename_child(store.child, typed)
    assert window().child.name == kept


def test_a_name_past_the_limit_or_an_unknown_picture_is_refused(store):
    store.rename_child(store.child, "å" * NAME_LIMIT)
    with pytest.raises(Malformed, match=str(NAME_LIMIT)):
        store.add_child("å" * (NAME_LIMIT + 1), "cat")
    with pytest.raises(ValueError, match="dragon"):
        store.change_picture(store.child, "dragon")
    store.change_picture(store.child, "lion")
    assert [(child.name, child.picture) for child in store.children()] == [("å" * NAME_LIMIT, "lion")]


def test_deleting_the_last_child_leaves_a_new_one_with_nothing(store):
    store.rename_child(store.child, "Ola")
    progress = store.progress
    progress.finish_lesson("kids/sets", 3)
    progress.save_place("kids/sets", 1)
    progress.count_mistake("gap")
    progress.count_round("gin", True)
    progress.save_match(1, "{}")
    store.delete_child(store.child)
    new = store.progress
    assert names(store) == [""]
    assert not any([new.stars(), new.place(), new.mistakes(), new.rounds(), new.matches()])


def test_each_child_keeps_their_own_best_stars(store):
    other = store.add_child("Ola", "dog")
    for stars in (1, 3, 2):
        store.progress.finish_lesson("kids/sets", stars)
    assert (store.progress.stars(), store.progress_of(other).stars()) == ({"kids/sets": 3}, {})


def test_resetting_a_lesson_takes_its_stars_and_starts_it_again(store):
    progress = store.progress
    progress.finish_lesson("kids/sets", 3)
    progress.finish_lesson("kids/runs", 2)
    progress.save_place("kids/runs", 4)
    progress.reset_lesson("kids/runs")
    assert (progress.stars(), progress.place()) == ({"kids/sets": 3}, ("kids/runs", 0))


def test_a_drill_clears_what_is_tricky_but_not_the_count(store):
    progress = store.progress
    for code in (Code.GAP, Code.GAP, "count-points"):
        progress.count_mistake(code)
    assert list(progress.tricky().items()) == [("gap", 2), ("count-points", 1)]
    progress.clear_tricky(Code.GAP)
    assert progress.tricky() == {"count-points": 1}
    progress.count_mistake(Code.GAP)
    assert progress.mistakes() == [("gap", 3, 1), ("count-points", 1, 1)]


def test_clearing_the_match_keeps_the_setup(store, window):
    store.progress.save_setup('"setup"')
    store.progress.save_match(7, "[1]")
    store.progress.save_match(7, "[1, 2]")
    assert window().progress.matches() == [(7, "[1, 2]")]
    store.progress.clear_match(7)
    assert (store.progress.matches(), store.progress.setup()) == ([], '"setup"')


def test_each_child_keeps_the_ten_matches_that_were_played_last(store, window):
    other = store.progress_of(store.add_child("Ola", "dog"))
    other.save_match(0, "his")
    for id in (*range(10), 0, 10, 11):
        store.progress.save_match(id, "hers")
    assert [match.id for match in window().progress.matches()] == [11, 10, 0, 9, 8, 7, 6, 5, 4, 3]
    assert other.matches() == [(0, "his")]


def test_a_lesson_whose_file_name_is_not_utf_8_is_saved_like_any_other(store, window):
    lesson = "own/bl\udce5"
    store.progress.save_place(lesson, 2)
    store.progress.finish_lesson(lesson, 3)
    store.progress.finish_lesson("own/blå", 1)
    later = window().progress
    assert (later.place(), later.stars()) == ((lesson, 2), {lesson: 3, "own/blå": 1})


def test_a_write_that_fails_does_not_block_later_ones(store, window):
    with pytest.raises(OverflowError):
        store.progress.save_place("kids/sets", 2**70)
    store.progress.finish_lesson("kids/sets", 3)
    assert (window().progress.stars(), store.take_notices()) == ({"kids/sets": 3}, [])


def test_the_settings_can_be_read_without_changing_anything(folder, file, window):
    assert (saved_settings(folder), folder.exists()) == (Settings(), False)
    with closing(window()) as store:
        store.change(language="nb")
    for content in (file.read_bytes(), b"garbage" * 100):
        file.write_bytes(content)
        before = {path: path.read_bytes() for path in folder.iterdir()}
        assert saved_settings(folder) == Settings(language="nb")
        assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_session_is_recorded_for_the_child_who_began_it(store):
    progress, record = store.progress, ChildRecord(store, store.child.id)
    store.choose_child(store.add_child("Ola", "dog"))
    record.reached("kids/sets", 2)
    assert progress.place() == ("kids/sets", 2)
    record.finished_lesson("kids/sets", 3)
    record.mistake(Code.GAP)
    record.mistake("count-points")
    record.mastered(("gap",))
    record.finished_round("gin", True)
    record.save_match("{}")
    assert (progress.place(), progress.stars()) == (("kids/sets", 0), {"kids/sets": 3})
    assert (progress.tricky(), progress.rounds()) == ({"count-points": 1}, {"gin": (1, 1)})
    assert ([match.text for match in progress.matches()], store.progress.matches()) == (["{}"], [])
    record.save_match(None)
    assert progress.matches() == []


def test_playing_more_makes_the_database_no_bigger(window, file):
    def play(rounds):
        with closing(window()) as store:
            for number in range(rounds):
                store.progress.count_round("gin", number % 2 == 0)
                store.progress.count_mistake("gap")
                store.progress.finish_lesson("kids/sets", 2)
                store.progress.save_match(1, f"[{number}]")
        return file.stat().st_size

    assert play(1) == play(200)
    assert window().progress.rounds() == {"gin": (201, 101)}


@pytest.fixture
def version_1(file):
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(Path(__file__).with_name("version_1.sql").read_text("utf-8"))


@pytest.mark.parametrize("later", [(), (("CREATE TABLE sticker (name TEXT)",),)])
def test_a_database_from_version_1_opens_whole(version_1, window, file, monkeypatch, later):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, *later))
    store = window()
    progress = store.progress
    assert store.settings == Settings("nb", False, False, 0.8, True, True, True, True)
    assert (names(store), store.child.name, store.child.picture) == (["", "Åse"], "Åse", "unicorn")
    assert progress.stars() == {"kids/suits": 3, "kids/sets": 2}
    assert store.progress_of(store.children()[0]).stars() == {"kids/suits": 1}
    assert progress.place() == ("kids/runs", 4)
    assert progress.mistakes() == [("count-points", 1, 1), ("gap", 2, 0)]
    assert progress.rounds() == {"gin": (2, 1)}
    assert (progress.matches(), progress.setup()) == ([(1, '{"moves": ["draw"]}')], '{"game": "gin"}')
    assert store.take_notices() == []
    with closing(sqlite3.connect(file)) as connection:
        assert schema.version(connection) == len(schema.MIGRATIONS)
