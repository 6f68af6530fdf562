"""Background work where there are no threads: it waits for a moment when nothing moves."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

# Longer than any card's flight. A pointing hand or confetti may move for ever.
LONGEST_WAIT = 0.7


class QueuedJob:
    def __init__(self, work: Callable[[], object]) -> None:
        self.work: Callable[[], object] | None = work

    def done(self) -> bool:
        return self.work is None

    def cancel(self) -> None:
        self.work = None


class JobQueue:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._jobs: deque[tuple[QueuedJob, float]] = deque()

    def submit(self, work: Callable[[], object]) -> QueuedJob:
        job = QueuedJob(work)
        self._jobs.append((job, self._clock()))
        return job

    def run_next(self, moving: bool) -> bool:
        """Does one job, unless it should wait for what is `moving`. Returns whether there was one."""
        while self._jobs and self._jobs[0][0].done():
            self._jobs.popleft()
        if not self._jobs:
            return False
        job, submitted = self._jobs[0]
        if job.work and (not moving or self._clock() > submitted + LONGEST_WAIT):
            work, job.work = job.work, None
            # A job only works ahead. A fault comes again, and is dealt with, when its answer is needed.
            with suppress(Exception):
                work()
        return True
