import csv
import io

import pytest

from tutor.progress.export import export, export_by_pupil
from tutor.words import language

TITLES = {"kids/sets": "Tre like; et «sett»", "kids/runs": "Rekker, rekker", "kids/melds": "Not begun"}


def rows(table):
    return list(csv.reader(io.StringIO(table.decode("utf-8-sig"), newline=""), delimiter=";"))


def test_a_norwegian_spreadsheet_can_open_it(store):
    language.use("nb")
    store.choose_child(store.add_child("Åse", "frog"))
    store.progress.finish_lesson("kids/sets", 2)
    store.progress.finish_lesson("own/gone", 1)
    store.progress.save_first_try("kids/runs", 0, True)
    store.progress.count_round("gin", False)
    store.progress.count_mistake("gap")
    table = export(store, TITLES, {"gap": "Hull i rekka"}.get, str.title)
    assert table.decode().split("\r\n") == [
        "\ufeffBarn;Hva;Emne;Antall;Av totalt",
        "Uten navn;Har ikke begynt;;;",
        'Åse;Stjerner;"Tre like; et «sett»";2;3',
        'Åse;Stjerner;"Rekker, rekker";0;3',
        'Åse;Riktig på første forsøk;"Rekker, rekker";1;1',
        "Åse;Stjerner;own/gone;1;3",
        "Åse;Runder vunnet;Gin;0;1",
        "Åse;Feil siden siste øving;Hull i rekka;1;1",
        "",
    ]


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "＝"])
@pytest.mark.parametrize("before", ["", " ", "\t", "\r\n", "\u00a0", "\u200b ", "\0"])
@pytest.mark.sweep
def test_a_formula_stays_text(store, before, start):
    formula = f"{before}{start}1+1"
    store.rename_child(store.child, formula)
    store.progress.finish_lesson("own", 1)
    name, _, title, *_ = rows(export(store, {"own": formula}, str))[1]
    assert name == title == f"'{start}1+1"
    head, row = rows(export_by_pupil(store, {"own": (formula,)}, str))
    assert (row[0], head[-1]) == (name, f"{title}\nStars")


def test_each_pupil_has_one_row_and_two_emmas_are_told_apart(store):
    store.rename_child(store.child, "Emma")
    other = store.progress_of(store.add_child("Emma", "dog"))
    for task, right in enumerate((True, False, True)):
        other.save_first_try("kids/sets", task, right)
    other.finish_lesson("kids/sets", 2)
    other.save_first_try("kids/runs", 0, False)
    other.count_round("gin", True)
    for code in ("too-few", "gap", "too-few"):
        other.count_mistake(code)
    headings = {lesson: ("Kids", lesson[5:]) for lesson in TITLES}
    head, *pupils = rows(export_by_pupil(store, headings, str.upper))
    assert head[8:] == [*(f"Kids\n{x}\n% right at first try" for x in ("sets", "runs")), "Kids\nsets\nStars"]
    assert pupils == [
        ["Emma (cat)", "0", "0", "0", "", "0", "0", "", "", "", ""],
        ["Emma (dog)", "1", "2", "4", "50", "1", "1", "TOO-FEW", "67", "0", "2"],
    ]
    assert {row[0] for row in rows(export(store, TITLES, str))[1:]} == {"Emma (cat)", "Emma (dog)"}
