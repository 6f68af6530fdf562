import csv
import io

import pytest

from tutor.progress.export import export
from tutor.words import language

TITLES = {"kids/sets": "Tre like; et «sett»", "kids/runs": "Rekker"}


def rows(table):
    return list(csv.reader(io.StringIO(table.decode("utf-8-sig"), newline=""), delimiter=";"))


def test_a_norwegian_spreadsheet_can_open_it(store):
    language.use("nb")
    store.choose_child(store.add_child("Åse", "frog"))
    store.progress.finish_lesson("kids/sets", 2)
    store.progress.finish_lesson("own/gone", 1)
    store.progress.count_round("gin", False)
    store.progress.count_mistake("gap")
    table = export(store, TITLES, {"gap": "Hull i rekka"}.get, str.title)
    assert table.decode().split("\r\n") == [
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
def test_a_formula_stays_text(store, before, start):
    formula = f"{before}{start}1+1"
    store.rename_child(store.child, formula)
    name, _, title, *_ = rows(export(store, {"own": formula}, str))[1]
    assert name == title == f"'{start}1+1"
