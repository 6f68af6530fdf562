"""The long run of wild fingers, in Chromium."""

import traceback
from collections import Counter

from tests.benchmarks.browser import tablets
from tests.browser.monkey import Monkey
from tests.ui.explorer import unreached

TOUCHES_EACH = 2500


def run(quick):
    touches, faults, screens = 0, 0, Counter()
    with tablets(density=1) as new_tablet:
        for seed in range(1 if quick else 20):
            tablet = new_tablet()
            monkey = Monkey(tablet, seed)
            try:
                monkey.run(TOUCHES_EACH)
                assert tablet.faults() == []
            except Exception:
                print("seed", seed, traceback.format_exc())
                faults += 1
            tablet.page.context.close()
            touches += monkey.touches
            screens += monkey.screens
    what = f"Monkey in Chromium: {touches:,} touches on {len(screens)} kinds of screen"
    print("Not reached:", *unreached(screens))
    return [(what, "no crash, lost card or dead end", f"{faults} faults", not faults)]
