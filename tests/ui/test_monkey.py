import random

import pytest

from tests.ui.driver import Nowhere
from tests.ui.monkey import Monkey
from tutor.ui.dialogs import Dialog
from tutor.ui.recovery import RecoveringRunner


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.sweep
def test_wild_hands_crash_nothing_lose_no_card_and_never_get_stuck(tmp_path, seed):
    random.seed(seed)
    monkey = Monkey(tmp_path, seed)
    monkey.run(1500)
    assert monkey.screens["TableScreen"] + monkey.screens["LessonScreen"] > 50


class Faulty(Nowhere):
    def lay_out(self, page):
        raise KeyError("the fault")


def test_an_unexpected_fault_gives_a_kind_word_the_home_screen_and_a_log(start):
    driver = start(Nowhere)
    driver.store.progress.finish_lesson("kids/suits", 2)
    driver.app.open(Faulty(driver.app))
    driver.runner = RecoveringRunner(driver.app)
    driver.frame()
    assert [type(screen) for screen in driver.app.screens] == [Nowhere, Dialog]
    assert "not your fault" in driver.page.speech
    assert str(driver.store.log_file) in driver.page.speech
    assert "KeyError: 'the fault'" in driver.store.log_file.read_text("utf-8")
    assert driver.store.progress.stars() == {"kids/suits": 2}
