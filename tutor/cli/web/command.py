"""The command line of `rummy-tutor web`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tutor.cli.options import Options, common_options
from tutor.cli.writing import writing
from tutor.words.language import N_, _

# Never a free port picked by chance: a browser keeps the children's progress by address and port.
PORT = 8642


@click.command(help=N_("Build the app as a web site, for tablets and school computers."))
@click.option(
    "--out",
    metavar=N_("FOLDER"),
    type=click.Path(file_okay=False, path_type=Path),
    help=N_("Save the site in this folder."),
)
@click.option("--serve", is_flag=True, help=N_("Serve the site to a browser on this computer."))
@click.option("--home-network", is_flag=True, help=N_("With --serve: to other devices at home too."))
@click.option(
    "--port", metavar=N_("N"), type=click.IntRange(1, 65535), help=N_("With --serve: use this port.")
)
@common_options
def web(options: Options, out: Path | None, serve: bool, home_network: bool, port: int | None) -> None:
    if hasattr(sys, "frozen"):
        raise click.ClickException(
            _("This edition cannot build the web site. That needs the app’s source, Python and Node.js.")
        )
    from tutor.cli.web.build import build

    if not serve and (home_network or port):
        raise click.UsageError(_("--home-network and --port need --serve."))
    if not (serve or out):
        raise click.UsageError(_("Use --serve to play now, or --out FOLDER to save the site."))
    if out:
        with writing(out):
            build(out)
        click.echo(_("The site is in {folder}").format(folder=out))
    if serve:
        _build_and_serve(port or PORT, home_network)


def _build_and_serve(port: int, home_network: bool) -> None:
    from tutor.cli.web.build import build
    from tutor.cli.web.tools import need_extra

    need_extra("ifaddr", "waitress", "whitenoise")
    from tutor.cli.web.serve import home_addresses, serve

    home = home_addresses() if home_network else []
    # Not the folder of --out, which may have other files that are nobody else's business.
    with TemporaryDirectory() as folder:
        build(Path(folder))
        serve(Path(folder), port, home)
