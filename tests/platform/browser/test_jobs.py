from tutor.platform.browser.jobs import LONGEST_WAIT, JobQueue
from tutor.platform.browser.preload import MODULES, preload


def test_a_job_waits_for_flying_cards_but_not_for_ever():
    now, done = 0, []
    jobs = JobQueue(lambda: now)
    job = jobs.submit(lambda: done.append("hint"))
    jobs.run_next(moving=True)
    assert (done, job.done()) == ([], False)
    now = LONGEST_WAIT + 0.01
    jobs.run_next(moving=True)
    assert (done, job.done()) == (["hint"], True)


def test_one_job_is_done_at_a_time_past_those_that_fail_or_are_cancelled():
    done, jobs = [], JobQueue(lambda: 0)
    jobs.submit(lambda: done.append("cancelled")).cancel()
    failing = jobs.submit(lambda: 1 / 0)
    for name in ("first", "second"):
        jobs.submit(lambda name=name: done.append(name))
    jobs.run_next(moving=False)
    assert failing.done()
    jobs.run_next(moving=False)
    assert done == ["first"]


def test_every_module_that_is_loaded_ahead_exists():
    loaded = []
    preload(lambda work: loaded.append(work().__name__))
    assert loaded == list(MODULES)
