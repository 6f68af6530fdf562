import pytest

from tutor.cards.malformed import Malformed
from tutor.progress.class_list import are_new, read_class_list
from tutor.progress.transfer.merge import add_class, merge
from tutor.progress.transfer.profile import Profile


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Emma\r\n\r\n Anne Marie \nEmma\n", "Emma|Anne Marie|Emma"),
        ("Anne Marie", "Anne Marie"),
        ("Emma, Ola, Åse og Per", "Emma|Ola|Åse|Per"),
        ("Emma,\nOla,\nPer", "Emma|Ola|Per"),
        ("Klasse 3B\n1. emma\n2) ÅSE-MARIE\n• Per\n4\tOla", "Emma|Åse-Marie|Per|Ola"),
        ("Emma Hansen\nEmma Haug\nEmma Li\nOle Martin Berg", "Emma Han.|Emma Hau.|Emma L.|Ole Martin"),
        ("Emma Hansen\nOla Berg\nPer Li\nYusuf", "Emma|Ola|Per|Yusuf"),
        ("Hansen, Emma\nBerg Lie, Ole Martin", "Emma|Ole Martin"),
        ("Emma\tHansen\t01.02.2018\nEmma\tBerg\t03.04.2018", "Emma H.|Emma B."),
        ("Emma Hansen\tKari Hansen\nOla Berg\tPer Berg", "Emma|Ola"),
        ("3B\nNr\tEtternavn\tFornavn\tMor\n1\tHansen\tEmma\tKari\n2\tBerg\tOla\n3", "Emma|Ola"),
        ('\ufeffKlasse;Navn\n3B;"Hansen, Emma"\n3B;"Berg, Ola"', "Emma|Ola"),
        ("Last name,First name\nHansen,Emma", "Emma"),
        ("Emma Hansen <e@skole.example>; Ola Berg <o@skole.example>", "Emma|Ola"),
        ('"Emma\nOla [7H]\nPer\0', "Emma|Ola (7H)|Per"),
        ("Emma\xa0Hansen\nOla\u202fBerg\nPer Li", "Emma|Ola|Per"),
        ('Adresse;Fornavn\n"Lia 1\n0123 Oslo";Emma\n"Bak ""Bua""\r\nOslo";Ola', "Emma|Ola"),
        ('Emma\t"Henter:\nMormor"\nOla\tFar', "Emma|Ola"),
        ('"Emma\n"Ola"\nPer', "Emma|Ola|Per"),
        ("Alexandra Wilhelmina Kristine Berg\n" + "W" * 30 + " Li", "Alexandra|W" + "w" * 19),
    ],
)
def test_first_names_are_read_from_any_usual_list(pasted, names):
    assert read_class_list(pasted) == names.split("|")


@pytest.mark.parametrize(
    ("pasted", "why"),
    [
        ("", "no names"),
        ("Navn\n12\n, ,", "no names"),
        ("Ola\n" * 101, "at most 100"),
        ("x" * 10**6, "too much"),
    ],
    ids=range(4),
)
def test_what_is_no_class_list_is_refused(pasted, why):
    with pytest.raises(Malformed, match=why):
        read_class_list(pasted)


def names_and_stars(store):
    return sorted((child.name, len(store.progress_of(child).stars())) for child in store.children())


def pupil(id, name):
    return Profile(id=id, name=name, picture="cat", stars={"kids/sets": 2})


def test_a_class_takes_the_place_of_nobody_and_namesakes_get_different_animals(store):
    names = ["Emma", *"ABCDEFG", "Emma"]
    add_class(store, names)
    assert sorted(child.name for child in store.children()) == sorted(names)
    assert len({child.picture for child in store.children() if child.name == "Emma"}) == 2
    assert are_new(["emma", "Emma", "Emma", "Ola"], names) == [False, False, True, True]


def test_a_nameless_child_who_has_played_stays(store):
    store.progress.finish_lesson("kids/sets", 1)
    add_class(store, ["Ola"])
    assert names_and_stars(store) == [("", 1), ("Ola", 0)]


def test_pupils_from_other_devices_take_their_places_on_the_list(store):
    add_class(store, ["Emma", "Emma", "Ole Martin", "Noah B.", "Noah H.", "Per"])
    handed_in = [pupil(2, "emma"), pupil(3, "Emma"), pupil(4, "Ole"), pupil(5, "Noah"), pupil(6, "")]
    for _ in range(2):
        merge(store, handed_in)
        assert names_and_stars(store) == [
            *(("", 1), ("Emma", 1), ("Emma", 1), ("Noah", 1), ("Noah B.", 0), ("Noah H.", 0)),
            *(("Ole Martin", 1), ("Per", 0)),
        ]


def test_an_import_fits_names_as_collecting_does(store):
    add_class(store, ["Emma B.", "Emma H.", "Åse-Marie"])
    merge(store, [pupil(2, "Emma Hansen"), pupil(3, "åse marie")])
    assert names_and_stars(store) == [("Emma B.", 0), ("Emma H.", 1), ("Åse-Marie", 1)]


def test_nobody_is_replaced_who_has_played_here_or_was_not_on_a_list(store):
    add_class(store, ["Emma", "Per"])
    emma, per = store.children()
    store.progress_of(emma).save_first_try("kids/sets", 0, True)
    store.add_child("Ola", "dog")
    merge(store, [pupil(2, "Emma"), pupil(3, "Ola"), pupil(4, "Per"), pupil(per.id, "Per")])
    assert [child.name for child in store.children()] == ["Emma", "Emma", "Ola", "Ola", "Per", "Per"]
