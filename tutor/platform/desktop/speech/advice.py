"""What an adult can do when there is no voice."""

import sys

from tutor.platform.desktop.speech.voices import piper_is_installed
from tutor.words.language import _

INSTALL_PIPER = "pip install piper-tts"


def download_command(language: str) -> str:
    return f"rummy-tutor voice --download --lang {language}"


def how_to_get_a_voice(language: str) -> str:
    """For this operating system, in the current language."""
    if piper_is_installed():
        advice = _("To get a voice, run “{download}” and start the app again.")
    elif sys.platform == "darwin":
        advice = _(
            "To get a voice, add one for this language in System Settings, under Accessibility and "
            "Spoken Content. Then start the app again."
        )
    elif sys.platform == "win32":
        # Most voices that Windows offers in its settings are hidden from the interface that pyttsx3 uses.
        advice = _("To get a voice, run “{install}” and then “{download}”. Then start the app again.")
    else:
        advice = _(
            "To get a voice, install espeak-ng (on Debian and Ubuntu: “sudo apt install espeak-ng”). "
            "Then start the app again."
        )
    return advice.format(install=INSTALL_PIPER, download=download_command(language))
