"""Links, files and codes that hand work out and in, and whose a hand-in is."""

import json
import random
import zlib
from base64 import b32encode
from contextlib import ExitStack, closing, suppress

import pytest

from tutor.cards.malformed import Malformed
from tutor.lessons import library
from tutor.lessons.document import read_document
from tutor.lessons.plans.files import built_in_plans, plan_entry
from tutor.progress.first_tries import FirstTries
from tutor.progress.store import Store
from tutor.progress.transfer.file import read_profiles
from tutor.progress.transfer.merge import add_class, merge, profiles
from tutor.progress.transfer.profile import Profile
from tutor.progress.work import hand_in, link, making, packing, received
from tutor.progress.work.collection import Collection
from tutor.progress.work.model import Work
from tutor.words.errors import describe

SITE = "https://skole.example/rummy/"
WORK = Work("nb", ("kids/suits", "kids/runs", "basic/sets"))
LESSON = """# Laget i uke 37
title: "Blåbær: <b>1</b> {name}"
game: basic
note: {aim: Hemmelig}
steps:
  - ask: Er dette en serie?
    cards: 4H 5H 6H
    choices: [Ja?, "no"]
    answer: Ja?
"""


@pytest.fixture
def device(tmp_path):
    with ExitStack() as stores:
        yield lambda name: stores.enter_context(closing(Store(tmp_path / name)))


@pytest.fixture
def own(tmp_path):
    (path := tmp_path / "blå bær.yaml").write_text(LESSON, "utf-8")
    return library.entry_of(path)


def packed(**content):
    return f"{SITE}#v1/nb/z/{packing.pack(content)}"


def from_pupil(id, name, stars=1, mistakes=0):
    counts = [{"device": 0, "numbers": {"mistakes": {"not-a-meld": mistakes}}}]
    profile = Profile(id=id, name=name, picture="panda", stars={"kids/runs": stars}, counts=counts)
    return hand_in.read_code(hand_in.write_code(profile))


def collected(store, *hand_ins):
    collection = Collection(store)
    for each in hand_ins:
        collection.add(each)
    return collection


def owners(collection):
    return [each.owner and each.owner.name for each in reversed(collection.waiting())]


def results(store):
    found = ((child.name, store.progress_of(child)) for child in store.children() if child.name)
    return sorted((name, sum(p.stars().values()), sum(m.times for m in p.mistakes())) for name, p in found)


def test_links_of_version_1_keep_their_meaning():
    assert link.write_link(SITE, WORK) == f"{SITE}#v1/nb/kids/suits+runs+basic/sets"
    for fragment in ("v1/nb/kids/suits+runs+basic/sets", "V1/NB/Kids/suits%2Bruns%20basic/sets/."):
        assert link.read_link(f"http://any.example/#{fragment}") == WORK


def test_a_built_in_plan_is_only_named(tmp_path):
    work = making.from_plan(built_in_plans()[0], tmp_path)
    assert link.write_link(SITE, work) == f"{SITE}#v1/en/plans/first"
    assert link.read_link(link.write_link(SITE, work)) == work
    assert (work.heading(), work.lessons[0]) == (built_in_plans()[0].title(), "kids/first-win")


def test_an_own_plan_brings_its_lesson_without_notes_and_leaves_the_devices_own_alone(tmp_path, own, device):
    parts = "parts:\n  - lesson: blå bær\n  - rules: kids\n  - lesson: kids/runs\n"
    (path := tmp_path / "plan.yaml").write_text(f"title: Uke 37\n{parts}", "utf-8")
    work = making.from_plan(plan_entry(path), tmp_path)
    (file := tmp_path / "work.json").write_bytes(received.write_work(work))
    assert link.read_link(link.write_link(SITE, work)) == link.read_work(file) == work
    store = device("pupil")
    mine = library.keep(own, store.lessons_folder)
    received.keep(store, work)
    first, second = received.kept(store).entries(store.work_folder)
    assert (library.load(first).id, first.title(), second.id) == (own.id, own.title(), "kids/runs")
    assert read_document(first.path).data["steps"] == read_document(own.path).data["steps"]
    assert not any(word in file.read_text("utf-8") for word in ("Hemmelig", "Laget"))
    received.keep(store, WORK)
    assert not first.path.exists() and mine.path.read_text("utf-8") == LESSON


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#v2/nb/kids/runs", "newer version"),
        ("#v1/nb/kids/runs+ru", "nothing called “kids/ru”"),
        ("#v1/nb/plans/tenth", "nothing called “plans/tenth”"),
        ("#v1/nb/", "cut short"),
        ("#v1/nb/" + "kids/runs+" * 800, "longer than 8000"),
        (packed(lessons=["kids/runs"], title="Uke 37")[:-3], "cut short"),
        ("#v1/nb/z/" + b32encode(zlib.compress(b" " * 4_000_000)).decode().rstrip("="), "more than 200 kB"),
        (packed(lessons=[f"kids/{n}" for n in range(41)]), "From 1 to 40 lessons"),
        (packed(lessons=["own/../x"], own={"own/../x": LESSON}), "“own” is missing or has a wrong"),
        (packed(lessons=["kids/runs"], own={"kids/runs": LESSON}), "“own” is missing or has a wrong"),
        (packed(lessons=["own/x"], own={"own/x": "title: X"}), "The lesson “x” cannot be played"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(Malformed) as refusal:
        link.read_link(text)
    assert cause in describe(refusal.value)


def test_an_address_is_tidied_or_refused():
    for typed in (" Skole.example/rummy", f"{SITE}index.html", f"{SITE}#v1/nb/file"):
        assert link.tidy_address(typed) == SITE
    for typed in ("", "min skole", "javascript://x", "file:///rummy", "https://a@b.example", "http://["):
        with pytest.raises(Malformed):
            link.tidy_address(typed)


def test_only_the_works_results_and_the_mistakes_are_handed_in(device, tmp_path):
    store = device("pupil")
    store.rename_child(store.child, "Åse")
    for lesson in ("kids/runs", "gin/round"):
        store.progress.finish_lesson(lesson, 2)
        store.progress.save_first_try(lesson, 1, True)
    store.progress.count_round("gin", won=True)
    store.progress.count_mistake("not-a-meld")
    mine = hand_in.hand_in(store, WORK)
    (file := tmp_path / "åse.json").write_bytes(hand_in.write_file(mine))
    assert hand_in.read_code(hand_in.write_code(mine)) == hand_in.read_file(file)
    assert json.loads(file.read_bytes()) == {
        "format": "rummy-tutor-hand-in",
        "version": 1,
        "id": store.identity_of(store.child),
        "name": "Åse",
        "picture": store.child.picture,
        "stars": {"kids/runs": 2},
        "first_tries": {"kids/runs": [2, 2]},
        "counts": [{"device": 0, "numbers": {"mistakes": {"not-a-meld": 1}}}],
    }
    collected(teacher := device("teacher"), hand_in.read_file(file)).save()
    assert teacher.progress.first_tries() == {"kids/runs": FirstTries(2, 2)}
    with pytest.raises(Malformed, match="“Collect”"):
        read_profiles(file)


def test_a_hand_in_cannot_speak_for_another_child_or_pass_a_limit():
    def read(version=1, **more):
        content = {"id": 5, "name": "[7H]\n=1+1", "picture": "dragon", **more}
        return hand_in.read_code(f"RUMMY-HAND-IN/{version}/{packing.pack(content)}")

    assert read(aliases=[6], matches=[[1, "{}"]]) == Profile(id=5, name="(7H) =1+1", picture="dragon")
    for more, cause in (
        ({"version": 2}, "newer version"),
        ({"stars": {"kids/runs": 4}}, "“stars”"),
        ({"name": "x" * 21}, "“name”"),
        ({"stars": {str(n): 1 for n in range(41)}}, "more than 40 lessons"),
    ):
        with pytest.raises(Malformed, match=cause):
            read(**more)


def test_handing_in_twice_or_from_two_devices_never_doubles_or_lowers(device):
    teacher = device("teacher")
    ola = teacher.add_child("Ola", "cat")
    teacher.progress_of(ola).count_mistake("not-a-meld")
    early, late, at_home = from_pupil(5, "Ola", 1, 2), from_pupil(5, "Ola", 3, 4), from_pupil(6, "O", 2, 10)
    collection = collected(teacher, late, early, at_home)
    for id in (5, 6):
        collection.choose(id, ola.id)
    assert results(teacher) == [("Ola", 0, 1)]
    collection.save()
    assert results(teacher) == [("Ola", 3, 15)]
    merge(next_year := device("next year"), profiles(teacher))
    for store in (teacher, next_year):
        again = collected(store, early, at_home, late)
        assert [(each.owner.id, each.changes) for each in again.waiting()] == [(ola.id, False)] * 2
        again.save()
        assert results(store) == [("Ola", 3, 15)]


def test_progress_that_goes_back_to_the_pupil_counts_once(device):
    pupil, teacher = device("pupil"), device("teacher")
    pupil.rename_child(pupil.child, "Ola")
    pupil.progress.count_mistake("not-a-meld")
    teacher.add_child("Ola", "cat")
    collected(teacher, hand_in.hand_in(pupil, WORK)).save()
    merge(pupil, [profile for profile in profiles(teacher) if profile.name])
    collected(teacher, hand_in.hand_in(pupil, WORK)).save()
    assert results(pupil) == results(teacher) == [("Ola", 0, 1)]


@pytest.mark.parametrize(
    ("listed", "handed_in", "expected"),
    [
        ([], ["Emma", "Emma"], ["Emma", "Emma"]),
        (["Emma Hansen", "Ola"], ["emma", "Ola N."], ["Emma Hansen", "Ola"]),
        (["Emma H.", "Emma S."], ["Emma Sand", "Emma Hansen"], ["Emma S.", "Emma H."]),
        (["Emma H.", "Emma S."], ["Emma"], [None]),
        (["Emma"], ["Emma", "Emma"], [None, None]),
        (["Emma"], ["Ema"], [None]),
    ],
)
def test_a_name_decides_only_where_nobody_else_could_be_meant(device, listed, handed_in, expected):
    teacher = device("teacher")
    add_class(teacher, listed)
    collection = collected(teacher, *(from_pupil(id, name) for id, name in enumerate(handed_in, 5)))
    assert owners(collection) == expected
    assert len(collection.save()) == len(list(filter(None, expected)))


def test_two_emmas_stay_two_unless_the_teacher_says_that_they_are_one(device):
    collection = collected(
        teacher := device("teacher"), *(from_pupil(n, "Emma", n - 4, 1) for n in (5, 6, 7))
    )
    collection.choose(5, 7)
    collection.save()
    assert results(teacher) == [("Emma", 2, 1), ("Emma", 3, 2)]
    assert owners(collected(teacher, from_pupil(8, "Emma"))) == [None]


def test_a_new_pupil_does_not_take_the_place_of_a_namesake_on_the_class_list(device):
    add_class(teacher := device("teacher"), ["Emma"])
    collection = collected(teacher, from_pupil(5, "Emma"))
    collection.choose(5, 5)
    collection.save()
    assert results(teacher) == [("Emma", 0, 0), ("Emma", 1, 0)]


def test_the_readers_take_or_refuse_anything(tmp_path, own, device):
    chance, store = random.Random(13), device("teacher")
    work = making.from_lessons([own, *library.entries("kids")[:1]], "Uke 37")
    pupil = from_pupil(5, "Åse", 2, 3).model_copy(update={"first_tries": {"kids/runs": (3, 1)}})
    odd = [None, True, -1, 0, 2**70, 1.5, "", "\0\ud800", "own/..", "{x}", "x" * 400, [], [[]], {}, {"": {}}]

    def changed(value):
        if isinstance(value, dict | list) and value and chance.random() < 0.85:
            key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value = value.copy()
            value[key] = changed(value[key])
            return value
        return mangled(value) if isinstance(value, str) and chance.random() < 0.5 else chance.choice(odd)

    def mangled(text):
        at = chance.randrange(len(text) + 1)
        return text[:at] + chance.choice(["", *'A7/+#%"[\0æ\n']) + text[at + chance.choice((0, 1, 9999)) :]

    def in_file(text):
        (path := tmp_path / f"{chance.random()}.json").write_text(text, "utf-8", "surrogatepass")
        return path

    def use_work(found):
        received.keep(store, found)
        assert received.kept(store) == found

    kinds = (
        (received.write_work(work), f"{SITE}#v1/nb/z/", link.read_link, link.read_work, use_work),
        (
            hand_in.write_file(pupil),
            "RUMMY-HAND-IN/1/",
            hand_in.read_code,
            hand_in.read_file,
            lambda found: collected(store, found).save(),
        ),
    )
    taken = 0
    for data, start, read_text, read_file, use in kinds * 25:
        sound = json.loads(data)
        content = changed(sound)
        for read, given in (
            (read_text, start + packing.pack(content)),
            (read_text, mangled(start + packing.pack(sound))),
            (read_file, in_file(json.dumps(content))),
            (read_file, in_file(mangled(data.decode()))),
        ):
            found = None
            with suppress(Malformed):
                found = read(given)
            if found:
                use(found)
                taken += 1
    assert 10 < taken < 100
