"""The program that a bundle starts, both as the app and as its voice worker."""

import ctypes
import io
import os
import sys
from pathlib import Path

from tutor.cli.main import main
from tutor.platform.desktop.speech import worker
from tutor.words.language import _

_LIBRARIES = Path(__file__).parent  # PyInstaller's `_internal`


def keep_libraries_from_other_programs() -> None:
    """A browser that the app starts would else load our libraries, and on Windows lock them."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the worker finds them for itself
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        os.add_dll_directory(str(_LIBRARIES))
    elif "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)


def run_as_worker() -> None:
    """Not as a command, whose temporary files would stay when the app kills the worker."""
    if sys.platform == "linux":
        os.chdir(_LIBRARIES)
        os.environ["ESPEAK_DATA_PATH"] = "."  # eSpeak cuts off a long path
    worker.main()


def run_without_console() -> None:
    """The error that a terminal would have shown goes in a message box."""
    sys.stderr = errors = io.StringIO()
    try:
        main()
    except SystemExit as end:
        if end.code and (lines := errors.getvalue().splitlines()):
            import pygame

            pygame.display.message_box(_("Rummy Tutor"), lines[-1], message_type="error")
        raise


if __name__ == "__main__":
    keep_libraries_from_other_programs()
    if sys.argv[1:] == ["voice", "--worker"]:
        run_as_worker()
    elif sys.stderr is None:
        run_without_console()
    else:
        main()
