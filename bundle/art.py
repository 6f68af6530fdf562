"""The icons, and the installer's pictures, drawn from the app's own art."""

from pathlib import Path

from tutor.cli.pictures import start_pygame_unseen
from tutor.ui import theme
from tutor.ui.art import figures
from tutor.ui.images import Group, Panel

# Twice the sizes that NSIS names, for sharp screens.
_SIDE, _HEADER = (328, 628), (300, 114)


def write(folder: Path) -> None:
    start_pygame_unseen()
    import pygame

    from tutor.platform.desktop.picture_files import icon_file
    from tutor.platform.desktop.renderer import Renderer

    for kind in ("ico", "icns"):
        (folder / f"icon.{kind}").write_bytes(icon_file(kind))
    for name, picture in {"side": _side(), "header": _header()}.items():
        plain = pygame.Surface(picture.size, depth=24)  # NSIS cannot show a bitmap with transparency
        plain.blit(Renderer().surface(picture))
        pygame.image.save(plain, folder / f"{name}.bmp")


def _side() -> Group:
    stars = [(figures.star(76, True), place) for place in ((40, 132), (126, 100), (212, 132))]
    return Group(
        _SIDE, ((Panel(_SIDE, theme.FELT), (0, 0)), *stars, (figures.guide("cheer", 288), (20, 210)))
    )


def _header() -> Group:
    return Group(_HEADER, ((Panel(_HEADER, theme.WHITE), (0, 0)), (figures.app_icon(90), (192, 12))))
