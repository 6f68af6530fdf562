"""Damaged and oversized plans, links, hand-ins, progress files and class lists, given to the window."""

import gc
import os
import tempfile
import traceback
from pathlib import Path
from time import process_time

import platformdirs

SECONDS = 2


def attempt(name, data, **how):
    """Whether it was accepted, or None after a fault; and the processor seconds."""
    from tests.readers.fuzz import is_accepted

    with tempfile.TemporaryDirectory() as folder:
        platformdirs.user_documents_path = lambda: Path(folder)  # where the spreadsheets go
        start = process_time()
        try:
            accepted = is_accepted(name, data, Path(folder) / "device", **how)
        except Exception:
            print(name, data[:2000], traceback.format_exc())
            accepted = None
        return accepted, process_time() - start


def run(quick):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    gc.set_threshold(10_000)  # as in the app
    from tests.readers.fuzz import READERS, damaged
    from tests.readers.oversized import oversized

    for name in READERS:
        results = [
            attempt(name, damaged(name, seed), lang=("en", "nb")[seed // 10 % 2], draws=seed % 7 == 0)[0]
            for seed in range(30 if quick else 400)
        ]
        faults = results.count(None)
        measured = f"{results.count(True)} accepted, {faults} faults"
        yield f"Readers: {name}, {len(results)} damaged", "no fault", measured, not faults
    results = {f"{name}, {what}": attempt(name, data) for name in READERS for what, data in oversized(name)}
    slowest = max(results, key=lambda what: results[what][1])
    missed = [what for what, (accepted, _seconds) in results.items() if accepted is not False]
    yield (
        f"Readers: {len(results)} oversized",
        f"refused within {SECONDS} s",
        f"{results[slowest][1]:.2f} s ({slowest}); not refused: {'; '.join(missed) or 'none'}",
        not missed and results[slowest][1] < SECONDS,
    )
