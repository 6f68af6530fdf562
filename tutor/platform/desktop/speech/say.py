"""The voices of macOS, through its `say` command."""

import re
import subprocess

from tutor.ui.voices import Voice


def voices() -> list[Voice]:
    """A line is like "Henrik (Enhanced)   nb_NO    # Hei! Jeg heter Henrik."."""
    listing = subprocess.check_output(["say", "-v", "?"], input=b"").decode(errors="replace")
    return [Voice(name, name, locale) for name, locale in re.findall(r"(?m)^(.+?) +(\S+) +#", listing)]


def record(id: str, text: str, words_a_minute: int, path: str) -> None:
    wav = ["--file-format=WAVE", "--data-format=LEI16@22050", f"--output-file={path}"]
    command = ["say", f"--voice={id}", f"--rate={words_a_minute}", *wav]
    subprocess.check_output(command, input=text.encode(), timeout=25)  # or it would outlive a killed worker
