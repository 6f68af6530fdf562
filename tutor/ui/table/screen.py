"""Plays any session: it shows the bench's scene, and hands the child's gestures back to the bench."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from tutor.play.bench.bench import Bench
from tutor.play.bench.offers import CLOSE
from tutor.play.bench.spots import Spot, Zone
from tutor.play.scene import Choose, Mood, Number, Scene
from tutor.play.session import Session
from tutor.rules.state import Phase
from tutor.ui.buttons import Tone
from tutor.ui.canvas import Blit
from tutor.ui.page import Action, Control, Page
from tutor.ui.screen import Point, Screen
from tutor.ui.table import frame, keys, layout, strip, tools
from tutor.ui.table.cues import sound_for
from tutor.ui.table.pace import Pace
from tutor.ui.table.spread import Spread
from tutor.ui.table.stage import Stage
from tutor.ui.table.timer import TurnTimer

if TYPE_CHECKING:
    from tutor.ui.app import App

_LONG_PAUSE = 20.0


class TableScreen(Screen):
    """When the session is finished the screen closes, and `then` is called."""

    has_toolbar = True

    def __init__(self, app: "App", session: Session, then: Action | None = None) -> None:
        super().__init__(app)
        self._then = then
        self._stage = Stage(app)
        self._hands_shown: bool | None = None
        self.play(session)

    def play(self, session: Session) -> None:
        self.bench, self.pace = Bench(session), Pace()
        self.typed_number = ""
        self._scene = self.bench.scene()
        self._seen: tuple[int, object] | None = None
        self._last_action = self.app.clock()
        self._paused = False
        self._timer = TurnTimer()

    @property
    def session(self) -> Session:
        return self.bench.session

    @property
    def spread(self) -> Spread:
        return self._stage.spread

    def lay_out(self, page: Page) -> None:
        scene = self.bench.scene()
        scene = replace(scene, open_hands=self.shows_hands(scene))
        spread, room = Spread(page, self.bench, scene), frame.cloth(page)
        guide = frame.guide(page, room, scene.speech, scene.mood, scene.title, scene.progress)
        actions = tools.actions(self, scene)
        if self.has_toolbar:
            frame.toolbar(
                page,
                room,
                tools.always(self, scene),
                tools.if_room(self, scene),
                actions,
                partial(tools.more, self),
            )
        in_toolbar = len(page.controls)
        layout.lay_out(spread, room, self._answers(spread), self._timer.seconds)
        # Tab goes through the cards before the toolbar.
        page.controls[:] = page.controls[in_toolbar:] + page.controls[:in_toolbar]
        lit = [button.key for button in actions if button.action and button.tone is Tone.PRIMARY]
        page.default = lit[0] if len(lit) == 1 and lit[0] != CLOSE else None
        if isinstance(scene.question, Choose):
            page.speech = " ".join((scene.speech, *(f"{label}?" for label in scene.question.labels)))
        self._stage.set(spread, Rect(guide.center, (2, 2)))

    def _answers(self, spread: Spread) -> layout.Answers | None:
        page, scene = spread.page, spread.scene
        offered = tools.commands(self, scene, urgent=True)
        if isinstance(scene.question, Number):
            return lambda room: strip.number_pad(page, room, self.typed_number, self.type_number)
        if isinstance(scene.question, Choose):
            offered = strip.choices(spread, scene.question, self.bench.answer)
        return (
            (lambda room: strip.buttons(page, room, offered, roomy=scene.state is None)) if offered else None
        )

    # What the toolbar and the keys use.

    def act(self, action: Callable[[], None]) -> None:
        self.pace.wait()
        action()

    def forward(self) -> None:
        self._stage.hurry()
        if self._is_being_dealt():
            self.skip_ahead()
        else:
            self.act(
                self.bench.tick if self.bench.replaying else partial(self.bench.do, self.session.forward)
            )

    def step_back(self) -> None:
        """A deal runs on by itself, so it is stepped over whole."""
        before = None
        while before is None or (self._is_being_dealt() and self.bench.scene() != before):
            before = self.bench.scene()
            self.bench.do(self.session.back)

    def give_number(self) -> None:
        number, self.typed_number = int(self.typed_number), ""
        self.bench.answer(number)

    def urges_hint(self, scene: Scene) -> bool:
        return scene.can_hint and (scene.urge_hint or self._paused)

    def shows_hands(self, scene: Scene) -> bool:
        return scene.open_hands if self._hands_shown is None else self._hands_shown

    def toggle_hands(self) -> None:
        self._hands_shown = not self.shows_hands(self.bench.scene())

    def type_number(self, number: str) -> None:
        self.typed_number = str(int(number[: strip.MAX_DIGITS])) if number else ""

    # Time.

    def update(self) -> bool:
        now, bench = self.app.clock(), self.bench
        self._follow(now)
        if bench.pending and self.pace.is_due(now, self.app.voice.speaking) and self._goes_by_itself():
            bench.tick()
            self._follow(now)
        self._run_timer(now)
        if self.session.finished and self.app.screen is self:
            self.app.close()
            if self._then:
                self._then()
            return True
        if (
            not self._paused
            and self._scene.can_hint
            and now > self._last_action + _LONG_PAUSE
            and not self.app.projector
        ):
            self._paused = True
            self._stage.beckon(tools.HINT)
            self.app.refresh()
        return self._stage.update()

    def _follow(self, now: float) -> None:
        """Sounds, pace and marks follow each reply from the session."""
        seen = (self.bench.replies, self.bench.replaying and self.bench.draft.rows)
        if seen == self._seen:
            return
        before, scene = self._scene, self.bench.scene()
        self._seen, self._scene, self._last_action, self._paused = seen, scene, now, False
        if sound := sound_for(before, scene):
            self.app.sounds.play(sound)
        if scene.mood is Mood.OOPS:
            self.app.say_again()
        if not isinstance(scene.question, Number):
            self.typed_number = ""
        if scene.urge_hint and scene.mood is Mood.OOPS:
            self._stage.beckon(tools.HINT)
        self._stage.reply(before, scene)
        self.pace.start(scene, now, self.session.thought())
        self.app.refresh()

    def _is_being_dealt(self) -> bool:
        state = self.bench.scene().state if self.bench.pending else None
        return state is not None and state.phase is Phase.DEAL

    def _goes_by_itself(self) -> bool:
        """At the projector the teacher sets the pace, except for a deal, which is one movement."""
        return not self.app.pointer.dragging and (not self.app.projector or self._is_being_dealt())

    def _run_timer(self, now: float) -> None:
        shown = self._timer.seconds
        if self._timer.runs_out(self._scene, now):
            self.app.pointer.cancel(self)
            self.bench.do(self.session.time_up)
        if self._timer.seconds != shown:
            self.app.refresh()

    def above(self) -> list[Blit]:
        return self._stage.blits()

    def offsets(self) -> dict[Hashable, Point]:
        return self._stage.offsets()

    # Hands.

    def hurry(self) -> None:
        self._last_action = self.app.clock()
        self._stage.hurry()

    def clicked_nothing(self, at: Point) -> None:
        bench = self.bench
        target = self.spread.target_at(at, lambda spot: False)
        if bench.pending and not self.app.projector:
            self.skip_ahead()
        elif (
            bench.held
            and target
            and target.zone is Zone.TABLE
            and self._scene.state
            and self._scene.state.game.has_table
        ):
            bench.drop(bench.held, target)
        elif self._stage.dock.inflate(self.app.metrics.px(120), self.app.metrics.px(120)).collidepoint(at):
            self.app.say_again()
        else:
            bench.held = ()

    def skip_ahead(self) -> None:
        self.pace.hurried = True
        while self._is_being_dealt():
            self.bench.tick()

    def drag(self, control: Control, start: Point, at: Point) -> None:
        if isinstance(control.key, Spot) and control.key in self.spread.placed:
            self._stage.carry(
                self.bench.held if control.key in self.bench.held else (control.key,), start, at
            )

    def drop(self, at: Point | None) -> None:
        spots, target = self._stage.let_go(at)
        if at and spots and target:
            if len(spots) == 1 and target in (spots[0], spots[0].card(spots[0].at + 1)):
                self.bench.click(spots[0])
            else:
                self.bench.drop(spots, target)
        self.app.refresh()

    def key(self, event: pygame.Event) -> bool:
        self._last_action = self.app.clock()
        return keys.use(self, event)

    def back(self) -> None:
        if self.bench.held:
            self.bench.held = ()
        else:
            super().back()
