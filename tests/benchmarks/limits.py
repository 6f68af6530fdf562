"""Positions and lessons made to be slow. Each runs as a command of its own, start-up included."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.extreme_inputs import LESSONS, POSITIONS, largest_real_hands

SECONDS, MEGABYTES = 2, 500


def measure(command, text, folder):
    """Processor seconds, peak megabytes, and whether it ended at the work limit."""
    file = folder / "input.yaml"
    file.write_text(text, encoding="utf-8")
    arguments = [sys.executable, "-m", "tutor", "--lang", "en", "--data-dir", folder, command, file]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        output = process.stdout.read()
        usage = os.wait4(process.pid, 0)[2]
    assert output and "Traceback" not in output, output
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, megabytes, "units of work" in output


def run(quick):
    groups = (
        ("`judge`, extreme lines", "judge", POSITIONS, True),
        ("`check`, extreme lessons", "check", LESSONS, True),
        (
            "`judge`, hints for the largest hands of real play",
            "judge",
            largest_real_hands(1 if quick else 4),
            False,
        ),
    )
    with tempfile.TemporaryDirectory() as folder:
        for what, command, inputs, may_refuse in groups:
            results = {name: measure(command, text, Path(folder)) for name, text in inputs.items()}
            slowest = max(results, key=lambda name: results[name][0])
            seconds, megabytes = results[slowest][0], max(result[1] for result in results.values())
            refused = sum(result[2] for result in results.values())
            yield (
                f"{what} ({len(inputs)})",
                f"under {SECONDS} s and {MEGABYTES} MB" + ("" if may_refuse else ", none refused"),
                f"{seconds:.2f} s ({slowest}), {megabytes:.0f} MB, {refused} refused",
                seconds < SECONDS and megabytes < MEGABYTES and (may_refuse or not refused),
            )
