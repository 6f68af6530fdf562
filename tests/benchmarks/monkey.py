"""The long run of wild hands."""

import os
import random
import tempfile
import traceback
import webbrowser
from collections import Counter
from pathlib import Path

import platformdirs

EVENTS_EACH = 5000


def run(quick):
    from tests.ui.explorer import unreached
    from tests.ui.monkey import Monkey

    events, faults, screens = 0, 0, Counter()
    with tempfile.TemporaryDirectory() as folder:
        # What the monkey saves or exports must not land among anybody's own files.
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        platformdirs.user_documents_path = platformdirs.user_downloads_path = lambda: Path(folder)
        webbrowser.open = lambda address: True
        for seed in range(4 if quick else 200):
            random.seed(seed)
            monkey = Monkey(Path(folder) / str(seed), seed)
            try:
                monkey.run(EVENTS_EACH)
            except Exception:
                print("seed", seed, traceback.format_exc())
                faults += 1
            events += monkey.events
            screens += monkey.screens
    what = f"Monkey: {events:,} events on {len(screens)} kinds of screen"
    print("Not reached:", *unreached(screens))
    return [(what, "no crash, lost card or dead end", f"{faults} faults", not faults)]
