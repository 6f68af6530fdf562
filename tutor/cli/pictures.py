"""The commands that draw without a window: `picture` and `shortcut`."""

import os
import re
import sys
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

import click

import tutor
from tutor.cli.explained import explained
from tutor.cli.options import Options, common_options
from tutor.cli.window import need_pygame_ce
from tutor.cli.writing import writing
from tutor.files import overwrite
from tutor.lessons import library
from tutor.progress.store import data_folder, saved_settings
from tutor.words import language
from tutor.words.language import N_, _, ngettext

if TYPE_CHECKING:
    from tutor.ui.theme import CardStyle

SMALLEST, LARGEST = (800, 600), (3840, 2160)
_SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*")
# Inside quotes, each system's menu has its own meaning for these.
_UNQUOTABLE = re.compile(r'["`$%&<\\\x00-\x1f]')


def _read_size(context: click.Context, option: click.Parameter, written: str) -> tuple[int, int]:
    found = _SIZE.fullmatch(written)
    if not found:
        message = _("“{value}” is not a size. Write the width and the height, like this: 1024x768")
        raise click.BadParameter(message.format(value=written[:40]))
    size = int(found[1]), int(found[2])
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        message = _("A picture can be from {smallest} to {largest}.")
        raise click.BadParameter(
            message.format(smallest="{}x{}".format(*SMALLEST), largest="{}x{}".format(*LARGEST))
        )
    return size


@click.command(help=N_("Save each step of a lesson as a picture, for slides and handouts."))
@click.argument("name", metavar=N_("ID-OR-FILE"))
@click.option(
    "--out",
    metavar=N_("FOLDER"),
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help=N_("Save the pictures in this folder."),
)
@click.option(
    "--size",
    metavar=N_("WxH"),
    default="1920x1080",
    show_default=True,
    callback=_read_size,
    help=N_("Width and height, in pixels."),
)
@click.option("--projector", is_flag=True, help=N_("Large text and cards, for a classroom."))
@common_options
def picture(options: Options, name: str, out: Path, size: tuple[int, int], projector: bool) -> None:
    with explained():
        lesson = library.load(library.find(name, data_folder(options.data_dir) / "lessons"))
    start_pygame_unseen()
    from tutor.cli.slides import slides

    count = len(lesson.steps)
    stem, digits = f"{lesson.id.replace('/', '-')}-{language.current()}", max(2, len(str(count)))
    drawn = slides(lesson, size, saved_card_style(options.data_dir), projector or options.projector)
    with writing(out), closing(drawn):
        for number, png in enumerate(drawn, 1):
            overwrite(out / f"{stem}-{number:0{digits}}.png", png)
    message = ngettext("Saved {count} picture in {folder}", "Saved {count} pictures in {folder}", count)
    click.echo(message.format(count=count, folder=out))


@click.command(help=N_("Put an icon in the computer’s menu, so that a child needs no terminal."))
@common_options
def shortcut(options: Options) -> None:
    is_bundle = hasattr(sys, "frozen")
    if is_bundle and sys.platform != "linux":
        raise click.ClickException(_("This edition gets its icon when it is installed."))
    with redirect_stdout(None):  # on Windows it prints a line about conda
        import pyshortcuts

    start_pygame_unseen()
    from tutor.platform.desktop.picture_files import icon_file

    folder, python, name = data_folder(options.data_dir), Path(sys.executable), _("Rummy Tutor")
    # The library quotes the program on Windows alone, where `pythonw` is the Python with no console.
    program = str(python.with_name("pythonw.exe")) if os.name == "nt" else _quoted(python)
    arguments = program if is_bundle else "-m tutor"  # with `noexe`, the whole command
    if options.data_dir:
        arguments += f" --data-dir {_quoted(folder)}"
    kind = pyshortcuts.ico_ext[-1]
    icon = folder / f"icon.{kind}"
    # Its `macos_app` needs an administrator. An absolute `folder` takes the place of the desktop.
    on_macos = sys.platform == "darwin"
    with writing(folder):
        overwrite(icon, icon_file(kind))
        pyshortcuts.make_shortcut(
            arguments,
            executable=program,
            noexe=is_bundle,
            working_dir=str(Path(tutor.__file__).parent.parent),
            name=name.replace(" ", "\N{NO-BREAK SPACE}"),  # a plain space would become an underscore
            description=_("Learn five kinds of rummy"),
            icon=str(icon),
            terminal=False,
            desktop=on_macos,
            folder=str(Path.home() / "Applications") if on_macos else None,
            startmenu=True,
        )
    click.echo(_("{name} is now in the computer’s menu.").format(name=name))


def start_pygame_unseen() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    need_pygame_ce()


def saved_card_style(data_dir: Path | None) -> "CardStyle":
    """The cards as the app draws them."""
    from tutor.ui.theme import CardStyle

    settings = saved_settings(data_dir)
    return CardStyle(settings.four_colours, settings.norwegian_letters)


def _quoted(path: Path) -> str:
    if sign := _UNQUOTABLE.search(path.as_posix()):
        message = _("A menu cannot be given {path}, because of the {sign} in it. Use a folder without one.")
        raise click.ClickException(message.format(path=path, sign=repr(sign[0])))
    return f'"{path.as_posix()}"'
