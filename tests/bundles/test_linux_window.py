"""The window of the Linux download. It needs Xvfb and xdotool."""

import subprocess
from contextlib import closing
from pathlib import Path

from tests.bundles.screen import wait_for
from tutor.progress.store import Store


def test_a_lesson_is_played_and_nothing_is_written_beside_the_app(linux_program, no_python, screen):
    before = set(linux_program.parent.rglob("*"))
    heard = screen.folder / "heard.raw"
    heard.touch()
    speakers = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}
    environment = no_python | speakers | {"DISPLAY": screen.display}
    with subprocess.Popen([linux_program], env=environment) as app:
        try:
            wait_for(lambda: any(heard.read_bytes()))  # the welcome has speech, and no other sound
            screen.play_first_lesson()
        finally:
            app.terminate()
    assert app.returncode == 0
    assert set(linux_program.parent.rglob("*")) == before
    with closing(Store.open(Path(no_python["HOME"], ".local/share/rummy-tutor"))) as store:
        assert list(store.progress.stars().values()) == [3]
