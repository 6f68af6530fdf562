"""Prints every built-in sheet with Chromium: `python -m tests.ui.paper.print_all FOLDER [PATTERN]`.

It names each one with a page that runs over or words for a screen, and saves PDFs of those that match.
It needs the `browser` extra, and takes too long for the test suite.
"""

import re
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tutor.cards.malformed import Malformed
from tutor.lessons import library
from tutor.lessons.plans.files import built_in_plans
from tutor.lessons.plans.loader import load_plan
from tutor.platform.desktop.text import DesktopText
from tutor.play.players import Player
from tutor.rules.games import GAMES
from tutor.ui import fonts
from tutor.ui.album.diploma import Diploma, printout
from tutor.ui.paper import making
from tutor.ui.paper.rules import rule_sheet
from tutor.ui.paper.scores import score_sheet
from tutor.ui.theme import CardStyle
from tutor.words import language

FAULTS = r"""async () => {
  await document.fonts.ready;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const tall = all(".sheet.full").filter((sheet) => sheet.offsetHeight > 272.5 * 96 / 25.4);
  const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  const words = all(".task, .key").map((each) => each.innerText).join(" ");
  return [
    ...tall.map((sheet) => `a page of ${Math.round(sheet.offsetHeight * 25.4 / 96)} mm`),
    ...all(".box").filter(spills).map((box) => `spills: ${box.innerText.slice(0, 30)}`),
    ...words.match(/\b(tap|press|click|drag|pick|trykk|klikk)\b/gi) ?? [],
  ];
}"""


def printouts(style, lessons):
    for lesson in lessons:
        try:
            yield lesson.id, making.finished(making.for_lesson(lesson, style))
        except Malformed:
            print(lesson.id, "has no tasks")
    for name, kind in GAMES.items():
        house_rules = kind({option.name: option.values[-1] for option in kind.offered})
        for seed, game, players in ((1, kind(), kind.players[0]), (2, house_rules, kind.players[-1])):
            yield f"game/{name}-{seed}", making.finished(making.for_game(game, seed, style))
            yield f"rules/{name}-{seed}", rule_sheet(game, players, style)
            yield f"scores/{name}-{seed}", score_sheet(game, players, style)
    for entry in built_in_plans():
        yield entry.id, making.finished(making.for_plan(load_plan(entry, Path("none")), style))
    yield (
        "diplomas",
        printout(
            [Diploma("kids", Player("Åse", "frog", "crown"), 41), Diploma("kids", Player("", "cat"), 0)]
        ),
    )


def main(folder, pattern="."):
    fonts.measure_with(DesktopText())
    lessons = [library.load(entry) for entry in library.built_in_entries()]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.emulate_media(media="print")
        for code in reversed(language.available()):
            language.use(code)
            for name, made in printouts(CardStyle(norwegian_letters=code == "nb"), lessons):
                name = f"{code}-{name.replace('/', '-')}"
                page.set_content(made.html)
                if faults := page.evaluate(FAULTS):
                    print(name, faults, flush=True)
                if re.search(pattern, name):
                    page.pdf(path=Path(folder, f"{name}.pdf"), prefer_css_page_size=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
