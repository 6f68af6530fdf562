"""`rummy-tutor voice`: lists the voices for reading aloud, and downloads a natural one."""

from contextlib import closing
from pathlib import Path

import click

from tutor.cli.options import Options, common_options
from tutor.progress.store import saved_settings, voices_folder
from tutor.words import language
from tutor.words.language import N_, _


@click.command(help=N_("List the voices for reading aloud, or download a natural one."))
@click.option("--download", is_flag=True, help=N_("Download a natural voice (about 60 MB)."))
@common_options
def voice(options: Options, download: bool) -> None:
    folder = voices_folder(options.data_dir)
    if download:
        _download(language.current(), folder)
    languages = [language.current()] if options.lang or download else language.available()
    _list(languages, folder, saved_settings(options.data_dir).chosen_voices)


def _list(languages: list[str], folder: Path, chosen: dict[str, str]) -> None:
    """The voices are tried in turn, until one works."""
    from babel import Locale

    from tutor.platform.desktop.speech import advice
    from tutor.platform.desktop.speech.worker_client import WorkerClient
    from tutor.ui.voices import chosen_first, speaking

    with closing(WorkerClient()) as client:
        found = client.voices(folder)
        for code in languages:
            click.echo(f"{Locale.parse(code).get_display_name(language.current())} ({code})")
            has_one = False
            for each in chosen_first(speaking(code, found), chosen.get(code, "")):
                if has_one:
                    line = "{voice}"
                elif has_one := bool(client.record(each)):
                    line = _("{voice} (in use)")
                else:
                    line = _("{voice} (does not work)")
                click.echo(f"  {line.format(voice=each.name)}")
            if not has_one:
                click.echo(f"  {advice.how_to_get_a_voice(has_one)}")
    click.echo(_("Natural voices are kept in {folder}").format(folder=folder))
    if needs_piper := advice.how_to_get_piper():
        click.echo(needs_piper)


def _download(code: str, folder: Path) -> None:
    from tutor.platform.desktop.speech import advice, download, natural

    if code not in download.VOICES:
        message = _("There is no voice to download for this language. Put a Piper voice in {folder}")
        raise click.ClickException(message.format(folder=folder))
    if not natural.piper_is_installed():
        raise click.ClickException(advice.how_to_get_piper() or _("This edition has no natural voices."))
    label = _("Downloading {voice}").format(voice=download.VOICES[code])
    try:
        with click.progressbar(length=100, label=label) as bar:
            download.download(code, folder, lambda percent: bar.update(percent - bar.pos))
    except download.DownloadError as error:
        raise click.ClickException(str(error)) from error
