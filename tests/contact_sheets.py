"""`python -m tests.contact_sheets OUT [NAME...]` draws every screen, alone and on labelled sheets."""

import argparse
import os
import random
import tempfile
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pygame

from tests.ui.driver import Driver
from tests.ui.explorer import unreached
from tests.ui.routes import ROUTES, follow
from tutor.ui.home.screen import HomeScreen
from tutor.words import language

SIZES = ("1366x768", "768x1024")
SHEET_WIDTH, CAPTION, MARGIN = 2000, 26, 8


def draw(name, code, sizes):
    """The screen's class, and its picture at each size."""
    language.use(code)
    random.seed(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("platformdirs.user_documents_path", lambda: Path(folder)),
    ):
        driver = Driver(Path(folder) / "data", HomeScreen, sizes[0], language=code)
        follow(driver, ROUTES[name])
        driver.draws, pictures = True, []
        for size in sizes:
            driver.resize(size)
            driver.frame(0.9)
            pictures.append(driver.window.surface.copy())
        driver.close()
    return type(driver.screen), pictures


def sheets(files):
    """Each has three rows of three pictures, or two rows of four upright ones."""
    width, height = pygame.image.load(files[0]).size
    across, down = (3, 3) if width > height else (4, 2)
    cell = SHEET_WIDTH // across - MARGIN
    size, font = (cell, cell * height // width), pygame.Font(size=CAPTION)
    step = size[1] + CAPTION + MARGIN
    for first in range(0, len(files), across * down):
        shown = files[first : first + across * down]
        sheet = pygame.Surface((SHEET_WIDTH, -(-len(shown) // across) * step))
        for index, file in enumerate(shown):
            left, top = index % across * (cell + MARGIN), index // across * step
            sheet.blit(font.render(file.stem, True, "white"), (left, top + MARGIN))
            sheet.blit(pygame.transform.smoothscale(pygame.image.load(file), size), (left, top + CAPTION))
        yield sheet


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.contact_sheets", description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("names", nargs="*", metavar="name", help="how the names of some routes begin")
    parser.add_argument("--size", action="append", help=f"in place of {' and '.join(SIZES)}")
    parser.add_argument("--language", action="append", choices=language.available())
    asked = parser.parse_args()
    names = [name for name in ROUTES if name.startswith(tuple(asked.names) or "")]
    if not names:
        parser.error(f"the routes are {', '.join(ROUTES)}")
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    sizes, reached, files = asked.size or SIZES, set(), {}
    for code, name in product(asked.language or language.available(), names):
        kind, pictures = draw(name, code, [tuple(map(int, size.split("x"))) for size in sizes])
        reached.add(kind.__name__)
        for size, picture in zip(sizes, pictures, strict=True):
            folder = asked.out / f"{code}-{size}"
            folder.mkdir(parents=True, exist_ok=True)
            pygame.image.save(picture, file := folder / f"{name}.jpg")
            files.setdefault(folder, []).append(file)
    pygame.font.init()
    for folder, drawn in files.items():
        for number, sheet in enumerate(sheets(drawn), 1):
            pygame.image.save(sheet, file := f"{folder}-{number}.jpg")
            print(file)
    if not asked.names:
        print("Not reached:", ", ".join(unreached(reached)) or "none")


if __name__ == "__main__":
    main()
