import json
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from tutor.cards.malformed import Malformed
from tutor.play.puzzle_results import PuzzleResults, Solved
from tutor.play.rewards import Outfit, Reward, RewardKind
from tutor.progress.record import ChildRecord
from tutor.progress.store import FILE_NAME, Store
from tutor.progress.transfer.file import read_profiles, write_profiles
from tutor.progress.transfer.merge import merge, profiles
from tutor.progress.transfer.profile import Profile


@pytest.fixture
def device(tmp_path):
    """`device(name)` opens a data folder."""
    opened = []

    def open_store(name):
        opened.append(Store.open(tmp_path / name))
        return opened[-1]

    yield open_store
    for store in opened:
        store.close()


@pytest.fixture
def tablet(device):
    store = device("tablet")
    store.rename_child(store.child, "Emma")
    store.progress.finish_lesson("kids/sets", 2)
    store.progress.count_round("gin", True)
    return store


@pytest.fixture
def laptop(device):
    return device("laptop")


def export(store):
    (path := store.folder / "export.json").write_bytes(write_profiles(profiles(store)))
    return path


def send(source, target):
    return merge(target, read_profiles(export(source)))


def everything(store):
    def results(of):
        chosen = of.place(), of.outfit(), of.setup(), of.matches()
        return of.stars(), of.rounds(), of.mistakes(), of.earnings(), *chosen

    return [(child.name, child.picture, *results(store.progress_of(child))) for child in store.children()]


def test_everything_arrives_and_takes_the_place_of_a_first_child_who_has_not_played(tablet, laptop, device):
    progress = tablet.progress
    progress.finish_lesson("own/bl\udce5", 1)
    progress.finish_lesson("kids/runs", 3)
    progress.reset_lesson("kids/runs")
    progress.save_place("kids/suits", 4)
    for code in ("gap", "gap", "too-few"):
        progress.count_mistake(code)
    ChildRecord(tablet, tablet.child.id).mastered(("gap",))
    progress.mark_shown([Reward(RewardKind.HAT, "party")])
    progress.wear(Outfit("party", "ladybird"))
    progress.save_setup('{"game": "gin"}')
    progress.save_match(7, "older")
    progress.save_match(3, "newer")
    tablet.add_child("Åse", "frog")
    laptop.change_picture(laptop.child, "pig")
    laptop.progress.save_place("kids/first-win", 0)
    send(tablet, laptop)
    assert everything(device("laptop")) == everything(tablet)
    for source, target in ((tablet, laptop), (laptop, tablet), (tablet, tablet)):
        before = (target.folder / FILE_NAME).read_bytes()
        assert [arrival.text for arrival in send(source, target)] == ["Nothing new"] * 2
        assert (target.folder / FILE_NAME).read_bytes() == before


def test_two_emmas_stay_two_and_the_same_one_goes_on_playing(tablet, laptop, device):
    laptop.rename_child(laptop.child, "Emma")
    laptop.progress.finish_lesson("kids/runs", 1)
    tablet.add_child("Anna", "dog")
    for _ in range(2):
        send(tablet, laptop)
        send(laptop, tablet)
    assert [[child.name for child in store.children()] for store in (tablet, laptop)] == [
        ["Anna", "Emma", "Emma"]
    ] * 2
    assert device("laptop").progress.stars() == {"kids/runs": 1}
    assert device("tablet").progress.stars() == {"kids/sets": 2}


def test_a_first_child_with_no_name_who_has_played_is_kept(tablet, laptop):
    laptop.progress.count_round("kids", False)
    send(tablet, laptop)
    assert [child.name for child in laptop.children()] == ["", "Emma"]


def test_a_device_that_nobody_has_used_sends_nobody(tablet, laptop):
    assert send(laptop, tablet) == []


def test_a_child_who_starts_after_the_first_is_deleted_is_somebody_else(tablet, laptop):
    send(tablet, laptop)
    tablet.delete_child(tablet.child)
    tablet.rename_child(tablet.child, "Ola")
    send(tablet, laptop)
    assert [child.name for child in laptop.children()] == ["Emma", "Ola"]


@pytest.mark.parametrize("seed", range(3))
def test_what_is_played_on_three_devices_adds_up_however_the_files_travel(tablet, device, seed):
    chance, stores = random.Random(seed), [tablet, device("b"), device("c")]
    played, won, files = 1, 1, [read_profiles(export(tablet))]
    for store in stores[1:]:
        send(tablet, store)
    for _ in range(25):
        store, wins = chance.choice(stores), chance.random() < 0.5
        store.progress.count_round("gin", wins)
        played, won = played + 1, won + wins
        files.append(read_profiles(export(store)))
        store = chance.choice(stores)
        before = store.progress.rounds()["gin"]
        merge(store, chance.choice(files))
        assert before.played <= store.progress.rounds()["gin"].played <= played
    for store in stores:
        merge(store, [profile for file in chance.sample(files, len(files)) for profile in file])
        assert (len(store.children()), store.progress.rounds()) == (1, {"gin": (played, won)})


def test_a_mistake_that_was_practised_is_not_made_hard_again_by_an_older_file(tablet, laptop):
    tablet.progress.count_mistake("gap")
    send(tablet, laptop)
    laptop.progress.clear_tricky("gap")
    send(tablet, laptop)
    assert laptop.progress.mistakes() == [("gap", 1, 0)]
    tablet.progress.count_mistake("gap")
    send(laptop, tablet)
    assert tablet.progress.mistakes() == [("gap", 2, 1)]


def test_the_best_stars_and_the_furthest_place_win_and_the_name_here_stays(tablet, laptop):
    tablet.progress.save_place("kids/runs", 1)
    send(tablet, laptop)
    laptop.rename_child(laptop.child, "Emma B")
    laptop.progress.finish_lesson("kids/sets", 3)
    laptop.progress.finish_lesson("kids/runs", 1)
    laptop.progress.save_place("kids/melds", 2)
    send(tablet, laptop)
    assert [arrival.text for arrival in send(laptop, tablet)] == ["2 more stars"]
    for store, name in ((tablet, "Emma"), (laptop, "Emma B")):
        assert (store.child.name, store.progress.place()) == (name, ("kids/melds", 2))
        assert store.progress.stars() == {"kids/sets": 3, "kids/runs": 1}


def test_a_match_goes_on_from_where_it_got_furthest_and_a_finished_one_stays_finished(tablet, laptop):
    tablet.progress.save_match(1, "draw")
    tablet.progress.save_match(2, "draw")
    send(tablet, laptop)
    laptop.progress.save_match(1, "draw, discard")
    laptop.progress.clear_match(2)
    send(tablet, laptop)
    send(laptop, tablet)
    assert tablet.progress.matches() == laptop.progress.matches() == [(1, "draw, discard")]


def test_imported_matches_push_out_none_of_those_here(tablet, laptop):
    send(tablet, laptop)
    for id in range(9):
        laptop.progress.save_match(id, "here")
        tablet.progress.save_match(100 + id, "there")
    send(tablet, laptop)
    assert [match.id for match in laptop.progress.matches()] == [108, *range(8, -1, -1)]
    assert not send(tablet, laptop)[0].changes


def test_copies_of_a_folder_are_not_counted_twice(tmp_path, device):
    for name in ("a", "b"):
        (tmp_path / name).mkdir()
        shutil.copy(Path(__file__).with_name("version_1.sqlite3"), tmp_path / name / FILE_NAME)
    a, b = device("a"), device("b")
    send(a, b)
    # Release 1 gave the first child no identity, so nothing says that these two are the same.
    assert [child.name for child in b.children()] == ["", "", "Åse"]
    assert b.progress.rounds() == a.progress.rounds() == {"gin": (1, 1)}


def test_a_backup_of_the_folder_knows_its_first_child_again(tmp_path, device):
    store = device("a")
    ChildRecord(store, store.child.id).finished_round("gin", True)
    shutil.copytree(store.folder, tmp_path / "backup")
    store.progress.count_round("gin", False)
    send(store, backup := device("backup"))
    assert (len(backup.children()), backup.progress.rounds()) == (1, {"gin": (2, 1)})


def test_an_import_that_waits_for_a_lock_lowers_nothing_that_was_saved_meanwhile(tablet, laptop, device):
    send(tablet, laptop)
    tablet.progress.finish_lesson("kids/runs", 1)
    with closing(sqlite3.connect(laptop.folder / FILE_NAME)) as other, other:
        other.execute("UPDATE lesson SET stars = 3")
        send(tablet, laptop)
    laptop.close()
    assert device("laptop").progress.stars() == {"kids/sets": 3, "kids/runs": 1}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_is_read(tablet, encoding):
    tablet.rename_child(tablet.child, "Åse")
    path = export(tablet)
    written = read_profiles(path)
    text = json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    path.write_text(text, encoding, newline="\r\n")
    assert read_profiles(path) == written


def test_a_later_version_s_keys_are_passed_over_and_its_counts_carried_along(tablet, laptop):
    content = json.loads(export(tablet).read_bytes())
    content["children"][0] |= {"ladder": 3, "picture": "dragon"}
    content["children"][0]["counts"][0]["numbers"]["puzzles"] = {"gin": 4}
    (path := tablet.folder / "later.json").write_text(json.dumps({**content, "class": "3B"}), "utf-8")
    merge(laptop, read_profiles(path))
    assert (laptop.child.picture, profiles(laptop)[0].counts[0].numbers["puzzles"]) == ("cat", {"gin": 4})


def changed(old, new):
    return lambda data: data.replace(old, new)


REFUSED = {
    "is empty": [lambda data: b"", lambda data: b"\r\n"],
    "not a progress file": [
        lambda data: b"\x89PNG\r\n\x1a\n\0\0",
        lambda data: b"Child;What;Topic\r\n",
        lambda data: b'[{"name": "Emma", "stars": {}}]',
        lambda data: b"[" * 100_000,
    ],
    "cut short, in line 1": [lambda data: data[:-20], changed(b": 2}", b": " + b"9" * 5000 + b"}")],
    "other than UTF-8": [changed(b"Emma", "Åse".encode("cp1252"))],
    "newer version": [changed(b'"version": 1', b'"version": 2')],
    "“version”": [changed(b'"version": 1', b'"version": true')],
    "“children”": [changed(b'"children"', b'"kids"')],
    "“children 1”": [changed(b'"children": [', b'"children": [7, ')],
    "“children 1 id”": [changed(b'"id": ', b'"id": 1, "was": '), changed(b'"id": ', b'"id": 99999999999')],
    "“children 1 name”": [changed(b"Emma", b"a" * 21), changed(b'"Emma"', b"null")],
    "“children 1 stars”": [changed(b": 2}", b": 4}"), changed(b"kids/sets", b"a" * 301)],
    "“children 1 counts”": [
        changed(b'"won": {"gin": 1', b'"won": {"gin": 2'),
        changed(b'n": 1}', b'n": -1}'),
    ],
    "20 MB": [lambda data: data + b" " * 20_000_000],
    "1000 children": [changed(b'"children": [', b'"children": [' + b"{}," * 1000)],
    "300000 values": [changed(b'"stars"', b'"more": [' + b"0," * 300_000 + b'0], "stars"')],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_its_name_and_the_cause(tablet, cause):
    path = export(tablet)
    data = path.read_bytes()
    for change in REFUSED[cause]:
        path.write_bytes(change(data))
        with pytest.raises(Malformed, match=f"export.json” cannot be imported. .*{cause}"):
            read_profiles(path)


def test_a_file_with_any_byte_changed_is_refused_or_can_be_merged_and_exported(tablet, laptop):
    tablet.progress.save_place("kids/runs", 1)
    tablet.progress.save_match(1, "{}")
    path, chance, outcomes = export(tablet), random.Random(0), set()
    data = path.read_bytes()
    for _ in range(200):
        at = chance.randrange(len(data))
        path.write_bytes(data[:at] + chance.choice([b"", b"0", b"9", b"-", b"\\", b"\xff"]) + data[at + 1 :])
        try:
            imported = read_profiles(path)
        except Malformed:
            outcomes.add("refused")
        else:
            merge(laptop, imported)
            outcomes.add("merged")
    assert outcomes == {"refused", "merged"}
    assert len(read_profiles(export(laptop))) == len(laptop.children())


def test_puzzles_from_two_devices_are_added_up_once(tablet, laptop):
    send(tablet, laptop)
    day = date(2027, 5, 17)
    tablet.progress.count_puzzle(Solved("gin", 5, day))
    tablet.progress.rate_puzzles("gin", 4)
    tablet.progress.rate_puzzles("gin", 3)
    laptop.progress.count_puzzle(Solved("gin", 2))
    for _ in range(2):
        send(tablet, laptop)
        send(laptop, tablet)
    expected = PuzzleResults(7, {"gin": 2}, {"gin": 3}, day.toordinal())
    assert tablet.progress.puzzles() == laptop.progress.puzzles() == expected
    assert laptop.progress.earnings().puzzle_stars == 1


def test_a_later_versions_hat_is_carried_along_and_is_new_only_once(store):
    emma = Profile(id=5, name="Emma", picture="cat", hat="bucket", back="zeppelin")
    assert [merge(store, [emma])[0].changes for _ in range(2)] == [True, False]
    assert (store.progress.outfit(), profiles(store)) == (("", ""), [emma])
