"""The talk after a round: who won, the sums, the score sheet and the review."""

from collections.abc import Callable
from functools import cache

from tutor.coach.drills.skills import Skill
from tutor.coach.review import Played, done_well, second_looks
from tutor.play.practice.match import Match
from tutor.play.practice.match_phase import MatchPhase
from tutor.play.practice.pages import Adding, Page, Result, Scores, SecondLook, WellDone, Winners
from tutor.play.practice.playing import round_title
from tutor.play.record import Record
from tutor.play.remark import Remark, say
from tutor.play.scene import Answer, Command, Mood, Number, Scene
from tutor.words.language import _


class Recap(MatchPhase):
    _asked: Adding | None  # the sum that the child is doing
    _remark: Remark | None
    _misses: int

    def __init__(self, match: Match, record: Record) -> None:
        outcome = match.round.state.outcome
        assert outcome
        self._match = match
        self._record = record
        self._pages: list[Page] = [Result(), *map(Adding, outcome.sums)]
        if match.setup.people and not match.setup.simple:
            self._pages.append(Scores())
        # The review is slow to work out, so its pages are added when the child gets to them.
        self._reviewed = not match.setup.people
        self._review = cache(self._look_back)
        self._counting = False
        self._open(0)

    @property
    def page(self) -> Page:
        return self._pages[self._at]

    @property
    def at_start(self) -> bool:
        return self._at == 0

    def scene(self) -> Scene:
        match, state = self._match, self._match.round.state
        scene = Scene(
            round_title(state, match.setup),
            "",
            course=match.setup.game,
            simple=match.setup.simple,
            goes_on_by_itself=match.setup.simple and isinstance(self.page, Result | WellDone),
            state=state,
            players=match.setup.players,
            seat=next(iter(match.setup.people), 0),
            open_hands=not match.setup.people,
            go_on=self._go_on_label(),
            go_on_icon="again" if self._go_on_label() == _("Again?") else "next",
        )
        if self._asked:
            scene = scene._replace(
                mood=Mood.ASK,
                question=Number(),
                go_on=None,
                commands=(Command("tell", _("Show the answer"), "eye"),),
                can_hint=True,
                urge_hint=self._misses >= 2,
            )
        elif self._can_offer_counting:
            scene = scene._replace(commands=(Command("count", _("Let me add up"), "plus", urgent=True),))
        scene = self.page.on(scene, match)
        return self._remark.on(scene) if self._remark else scene

    def answer(self, answer: Answer) -> None:
        asked = self._asked
        if not asked or not isinstance(answer, int):
            return
        if answer == asked.sum.total:
            self._asked = None
            self._remark = Remark(lambda: _("Yes, it comes to {total}!").format(total=answer), Mood.HAPPY)
            return
        self._record.mistake(Skill.COUNT_POINTS.value)
        self._misses += 1
        done = self._next_step()

        def speech() -> str:
            off = _("{number} is too many.") if answer > asked.sum.total else _("{number} is too few.")
            return say(off.format(number=answer), asked.step(done))

        self._remark = Remark(speech, Mood.OOPS)

    def hint(self) -> None:
        if asked := self._asked:
            done, self._misses = self._next_step(), 0
            self._remark = Remark(lambda: asked.step(done), Mood.POINT)

    def go_on(self) -> None:
        if self._asked:
            return
        if self._on_last_page and not self._reviewed:
            self._pages += self._review()
            self._reviewed = True
        if self._on_last_page:
            self.finished = True
        else:
            self._open(self._at + 1)

    def command(self, name: str) -> None:
        if name == "count" and self._can_offer_counting:
            self._counting = True
            self.go_on()
        elif name == "tell" and self._asked:
            self._counting = False
            self._open(self._at)

    def thought(self) -> Callable[[], object] | None:
        return None if self._reviewed else self._review

    def forward(self) -> None:
        if self._asked:
            self.answer(self._asked.sum.total)
        else:
            self.go_on()

    def back(self) -> None:
        self._open(max(0, self._at - 1))

    @property
    def _on_last_page(self) -> bool:
        return self._at == len(self._pages) - 1

    @property
    def _can_offer_counting(self) -> bool:
        """Whether to offer the child to add up the next page's sum, before its total has been seen."""
        following = None if self._on_last_page else self._pages[self._at + 1]
        return not self._counting and isinstance(following, Adding) and following.askable

    def _open(self, index: int) -> None:
        self._at = index
        page = self.page
        self._asked = page if self._counting and isinstance(page, Adding) and page.askable else None
        self._remark = None
        self._misses = self._steps = 0

    def _next_step(self) -> int:
        self._steps += 1
        return self._steps - 1

    def _go_on_label(self) -> str:
        if not (self._on_last_page and self._reviewed):
            return _("Continue")
        if self._match.setup.simple and not self._match.setup.on_ladder:
            return _("Again?")
        return _("Done") if self._match.winners else _("Next round")

    def _look_back(self) -> list[Page]:
        match = self._match

        def plays_of(*seats: int) -> list[Played]:
            return [played for played in match.round.plays if played.seat in seats]

        praises = (done_well(plays_of(seat), seat, match.round.state) for seat in match.setup.people)
        moments = second_looks(plays_of(*match.setup.people))
        if match.setup.simple:
            last = Winners() if match.winners else Scores()
            return [*map(WellDone, praises), *map(SecondLook, moments[:1]), last]
        return [*map(WellDone, praises), *map(SecondLook, moments), *([Winners()] if match.winners else [])]
