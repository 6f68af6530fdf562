import csv

import pytest

from tutor.progress.export import export
from tutor.words import language

TITLES = {"kids/sets": "Tre like; et «sett»", "kids/runs": "Rekker"}


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=";"))


def test_a_norwegian_spreadsheet_can_open_it(store, tmp_path):
    language.use("nb")
    store.choose_child(store.add_child("Åse", "frog"))
    store.progress.finish_lesson("kids/sets", 2)
    store.progress.finish_lesson("own/gone", 1)
    store.progress.count_round("gin", False)
    store.progress.count_mistake("gap")
    path = export(store, tmp_path / "klassen.csv", TITLES, {"gap": "Hull i rekka"}.get, str.title)
    assert path.read_bytes().decode().split("\r\n") == [
        "\ufeffBarn;Hva;Emne;Antall;Av totalt",
        'Uten navn;Stjerner;"Tre like; et «sett»";0;3',
        "Uten navn;Stjerner;Rekker;0;3",
        'Åse;Stjerner;"Tre like; et «sett»";2;3',
        "Åse;Stjerner;Rekker;0;3",
        "Åse;Stjerner;own/gone;1;3",
        "Åse;Runder vunnet;Gin;0;1",
        "Åse;Feil siden siste øving;Hull i rekka;1;1",
        "",
    ]


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "＝"])
@pytest.mark.parametrize("before", ["", " ", "\t", "\r\n", "\u00a0", "\u200b ", "\0"])
def test_a_formula_stays_text(store, tmp_path, before, start):
    formula = f"{before}{start}1+1"
    store.rename_child(store.child, formula)
    name, _, title, *_ = rows(export(store, tmp_path / "a.csv", {"own": formula}, str))[1]
    assert name == title == f"'{start}1+1"


def test_an_existing_file_is_never_overwritten(store, tmp_path):
    (tmp_path / "a.csv").write_text("mine")
    written = [export(store, tmp_path / "a.csv", TITLES, str).name for _ in range(2)]
    assert (written, (tmp_path / "a.csv").read_text()) == (["a-2.csv", "a-3.csv"], "mine")


def test_a_folder_that_is_not_there_is_made(store, tmp_path):
    assert export(store, tmp_path / "new" / "a.csv", TITLES, str).is_file()
