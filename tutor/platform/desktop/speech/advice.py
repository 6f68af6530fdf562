"""What an adult can do to get a voice, or a better one."""

import sys

from tutor.platform.desktop.speech import natural
from tutor.words.language import _


def how_to_get_a_voice(has_one: bool) -> str:
    if sys.platform == "darwin":
        return _("To get a voice, open System Settings, and then Accessibility and Spoken Content.")
    if sys.platform == "win32":
        return _("To get a voice, open Windows’ settings, and then Time & language, Speech and Add voices.")
    if has_one:
        # The command has a path of any length in it, which neither fits a page nor can be read aloud.
        return how_to_get_piper() and _("Natural voices need Piper. See docs/voices.md.")
    return _("To get a voice, install espeak-ng. On Debian and Ubuntu: “sudo apt install espeak-ng”.")


def how_to_get_piper() -> str:
    """Empty if it is here, and in a bundle, which has no pip."""
    if natural.piper_is_installed() or hasattr(sys, "frozen"):
        return ""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    install = f"{python} -m pip install piper-tts"
    return _("Natural voices need Piper. Install it with “{install}”.").format(install=install)
