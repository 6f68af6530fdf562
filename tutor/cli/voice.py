"""`rummy-tutor voice`: lists the voices for reading aloud, and downloads a natural one."""

from contextlib import closing
from pathlib import Path

import click

from tutor.cli.options import Options, common_options
from tutor.progress.store import voices_folder
from tutor.words import language
from tutor.words.language import N_, _


@click.command(help=N_("List the voices for reading aloud, or download a natural one."))
@click.option("--download", is_flag=True, help=N_("Download a natural voice (about 60 MB)."))
@common_options
def voice(options: Options, download: bool) -> None:
    folder = voices_folder(options.data_dir)
    if download:
        _download(language.current(), folder)
    _list([language.current()] if options.lang or download else language.available(), folder)


def _list(languages: list[str], folder: Path) -> None:
    from babel import Locale

    from tutor.platform.desktop.speech import advice, voices
    from tutor.platform.desktop.speech.worker_client import WorkerClient

    with closing(WorkerClient()) as client:
        found = client.voices(folder)
    for code in languages:
        click.echo(f"{Locale.parse(code).get_display_name(language.current())} ({code})")
        speaking = voices.speaking(code, found)
        if not speaking:
            click.echo(f"  {advice.how_to_get_a_voice(code)}")
        for place, each in enumerate(speaking):
            line = each.name if place else _("{voice} (in use)").format(voice=each.name)
            click.echo(f"  {line}")
    click.echo(_("Natural voices are kept in {folder}").format(folder=folder))
    if not voices.piper_is_installed():
        click.echo(_needs_piper())


def _needs_piper() -> str:
    from tutor.platform.desktop.speech.advice import INSTALL_PIPER

    return _("Natural voices need Piper. Install it with “{install}”.").format(install=INSTALL_PIPER)


def _download(code: str, folder: Path) -> None:
    from tutor.platform.desktop.speech import download, voices

    if code not in download.VOICES:
        message = _("There is no voice to download for this language. Put a Piper voice in {folder}")
        raise click.ClickException(message.format(folder=folder))
    if not voices.piper_is_installed():
        raise click.ClickException(_needs_piper())
    label = _("Downloading {voice}").format(voice=download.VOICES[code])
    try:
        with click.progressbar(length=100, label=label) as bar:
            download.download(code, folder, lambda percent: bar.update(percent - bar.pos))
    except download.DownloadError as error:
        raise click.ClickException(str(error)) from error
