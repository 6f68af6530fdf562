"""The store, for the commands that run in the terminal."""

from contextlib import closing

import click

from tutor.cli.options import Options
from tutor.progress.store import Store, data_folder


def open_store(options: Options) -> closing[Store]:
    """Trouble with saving is said on standard error, once, when it happens."""
    return closing(Store(data_folder(options.data_dir), lambda notice: click.echo(notice.text, err=True)))
