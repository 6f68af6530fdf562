"""The manual that the app opens."""

import re
from urllib.parse import unquote

import pytest

from tutor import folders
from tutor.lessons import library
from tutor.lessons.plans.checker import check_plan
from tutor.platform import manual

NORWEGIAN = sorted(folders.DOCS.glob("*.nb.md"))


def test_every_link_leads_to_a_page_and_a_heading_and_nothing_is_loaded():
    pages = {name: data.decode() for name, data in manual.pages().items()}
    for name, page in pages.items():
        assert not re.search(r"<(script|img|iframe)|url\(", page)
        for target, anchor in re.findall(r'<a href="(?!https://)([^"#]*)#?([^"]*)"', page):
            assert not anchor or f'id="{unquote(anchor)}"' in pages[target or name], (name, target, anchor)
            assert (target or name) in pages
    assert '<html lang="nb">' in pages["lessons.nb.html"] and "<table>" in pages["lessons.nb.html"]


@pytest.mark.parametrize("page", NORWEGIAN, ids=lambda page: page.name)
def test_what_a_norwegian_page_has_in_bold_is_on_a_norwegian_screen(page):
    po = "".join(path.read_text("utf-8") for path in (folders.LOCALE / "nb").rglob("tutor.*.po"))
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(page.read_text("utf-8").split()))
    assert [name for each in bold for name in each.split(" → ") if f'msgstr "{name}"' not in po] == []


def test_the_norwegian_guide_has_a_sound_plan_and_names_lessons_that_exist(tmp_path):
    page = (folders.DOCS / "teachers.nb.md").read_text("utf-8")
    (plan := tmp_path / "plan.yaml").write_text(page.split("```")[1].removeprefix("yaml"), "utf-8")
    assert check_plan(library.entry_of(plan), tmp_path) == []
    rows = re.findall(r"(?m)^\| `(\w+/)`(.*)", page)
    named = [course + name for course, row in rows for name in re.findall("`(.+?)`", row)]
    assert named and set(named) <= {entry.id for entry in library.built_in_entries()}
