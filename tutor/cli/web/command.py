"""The command line of `rummy-tutor web`."""

from pathlib import Path

import click

from tutor.cli.options import Options, common_options
from tutor.cli.writing import writing
from tutor.words.language import N_, _


@click.command(help=N_("Build the app as a web site, for tablets and school computers."))
@click.option(
    "--out",
    metavar=N_("FOLDER"),
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help=N_("Save the site in this folder."),
)
@common_options
def web(options: Options, out: Path) -> None:
    from tutor.cli.web.build import build

    with writing(out):
        build(out)
    click.echo(_("The site is in {folder}").format(folder=out))
