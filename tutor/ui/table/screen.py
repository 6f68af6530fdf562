"""Plays any session: it shows the bench's scene, and hands the child's gestures back to the bench."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from tutor.play.scene import Choose, Mood, Number, Scene
from tutor.play.session import Session
from tutor.play.table.offers import CLOSE
from tutor.play.table.spots import Spot, Zone
from tutor.play.table.table_input import TableInput
from tutor.rules.state import Phase
from tutor.ui.buttons import Tone
from tutor.ui.canvas import Blit
from tutor.ui.page import Action, Control, Page
from tutor.ui.screen import Point, Screen
from tutor.ui.table import bars, keys, prompt_bar, regions, toolbar_buttons
from tutor.ui.table.animator import Animator
from tutor.ui.table.card_layout import CardLayout
from tutor.ui.table.pace import Pace
from tutor.ui.table.scene_sounds import sound_for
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
        self._animator = Animator(app)
        self._hands_shown: bool | None = None
        self.play(session)

    def play(self, session: Session) -> None:
        self.table_input, self.pace = TableInput(session), Pace()
        self.typed_number = ""
        self._scene = self.table_input.scene()
        self._seen: tuple[int, object] | None = None
        self._last_action = self.app.clock()
        self._paused = False
        self._timer = TurnTimer()

    @property
    def session(self) -> Session:
        return self.table_input.session

    @property
    def layout(self) -> CardLayout:
        return self._animator.layout

    def lay_out(self, page: Page) -> None:
        scene = self.table_input.scene()
        scene = replace(scene, open_hands=self.shows_hands(scene))
        layout, room = CardLayout(page, self.table_input, scene), bars.background(page)
        guide = bars.guide(page, room, scene.speech, scene.mood, scene.title, scene.progress)
        actions = toolbar_buttons.actions(self, scene)
        if self.has_toolbar:
            bars.toolbar(
                page,
                room,
                toolbar_buttons.always(self, scene),
                toolbar_buttons.if_room(self, scene),
                actions,
                partial(toolbar_buttons.more, self),
            )
        in_toolbar = len(page.controls)
        regions.lay_out(layout, room, self._answers(layout), self._timer.seconds)
        # Tab goes through the cards before the toolbar.
        page.controls[:] = page.controls[in_toolbar:] + page.controls[:in_toolbar]
        lit = [button.key for button in actions if button.action and button.tone is Tone.PRIMARY]
        page.default = lit[0] if len(lit) == 1 and lit[0] != CLOSE else None
        if isinstance(scene.question, Choose):
            page.speech = " ".join((scene.speech, *(f"{label}?" for label in scene.question.labels)))
        self._animator.set(layout, Rect(guide.center, (2, 2)))

    def _answers(self, layout: CardLayout) -> regions.Answers | None:
        page, scene = layout.page, layout.scene
        offered = toolbar_buttons.commands(self, scene, urgent=True)
        if isinstance(scene.question, Number):
            return lambda room: prompt_bar.number_pad(page, room, self.typed_number, self.type_number)
        if isinstance(scene.question, Choose):
            offered = prompt_bar.choices(layout, scene.question, self.table_input.answer)
        return (
            (lambda room: prompt_bar.buttons(page, room, offered, roomy=scene.state is None))
            if offered
            else None
        )

    # What the toolbar and the keys use.

    def act(self, action: Callable[[], None]) -> None:
        self.pace.wait()
        action()

    def forward(self) -> None:
        self._animator.hurry()
        if self._is_being_dealt():
            self.skip_ahead()
        else:
            self.act(
                self.table_input.tick
                if self.table_input.replaying
                else partial(self.table_input.do, self.session.forward)
            )

    def step_back(self) -> None:
        """A deal runs on by itself, so it is stepped over whole."""
        before = None
        while before is None or (self._is_being_dealt() and self.table_input.scene() != before):
            before = self.table_input.scene()
            self.table_input.do(self.session.back)

    def give_number(self) -> None:
        number, self.typed_number = int(self.typed_number), ""
        self.table_input.answer(number)

    def urges_hint(self, scene: Scene) -> bool:
        return scene.can_hint and (scene.urge_hint or self._paused)

    def shows_hands(self, scene: Scene) -> bool:
        return scene.open_hands if self._hands_shown is None else self._hands_shown

    def toggle_hands(self) -> None:
        self._hands_shown = not self.shows_hands(self.table_input.scene())

    def type_number(self, number: str) -> None:
        self.typed_number = str(int(number[: prompt_bar.MAX_DIGITS])) if number else ""

    # Time.

    def update(self) -> bool:
        now, table_input = self.app.clock(), self.table_input
        self._follow(now)
        if table_input.pending and self.pace.is_due(now, self.app.voice.speaking) and self._goes_by_itself():
            table_input.tick()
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
            self._animator.beckon(toolbar_buttons.HINT)
            self.app.refresh()
        return self._animator.update()

    def _follow(self, now: float) -> None:
        """Sounds, pace and marks follow each reply from the session."""
        seen = (self.table_input.replies, self.table_input.replaying and self.table_input.draft.rows)
        if seen == self._seen:
            return
        before, scene = self._scene, self.table_input.scene()
        self._seen, self._scene, self._last_action, self._paused = seen, scene, now, False
        if sound := sound_for(before, scene):
            self.app.sounds.play(sound)
        if scene.mood is Mood.OOPS:
            self.app.say_again()
        if not isinstance(scene.question, Number):
            self.typed_number = ""
        if scene.urge_hint and scene.mood is Mood.OOPS:
            self._animator.beckon(toolbar_buttons.HINT)
        self._animator.reply(before, scene)
        self.pace.start(scene, now, self.session.thought())
        self.app.refresh()

    def _is_being_dealt(self) -> bool:
        state = self.table_input.scene().state if self.table_input.pending else None
        return state is not None and state.phase is Phase.DEAL

    def _goes_by_itself(self) -> bool:
        """At the projector the teacher sets the pace, except for a deal, which is one movement."""
        return not self.app.pointer.dragging and (not self.app.projector or self._is_being_dealt())

    def _run_timer(self, now: float) -> None:
        shown = self._timer.seconds
        if self._timer.runs_out(self._scene, now):
            self.app.pointer.cancel(self)
            self.table_input.do(self.session.time_up)
        if self._timer.seconds != shown:
            self.app.refresh()

    def above(self) -> list[Blit]:
        return self._animator.blits()

    def offsets(self) -> dict[Hashable, Point]:
        return self._animator.offsets()

    # Hands.

    def hurry(self) -> None:
        self._last_action = self.app.clock()
        self._animator.hurry()

    def clicked_nothing(self, at: Point) -> None:
        table_input = self.table_input
        target = self.layout.target_at(at, lambda spot: False)
        if table_input.pending and not self.app.projector:
            self.skip_ahead()
        elif (
            table_input.held
            and target
            and target.zone is Zone.TABLE
            and self._scene.state
            and self._scene.state.game.has_table
        ):
            table_input.drop(table_input.held, target)
        elif self._animator.dock.inflate(self.app.metrics.px(120), self.app.metrics.px(120)).collidepoint(at):
            self.app.say_again()
        else:
            table_input.held = ()

    def skip_ahead(self) -> None:
        self.pace.hurried = True
        while self._is_being_dealt():
            self.table_input.tick()

    def drag(self, control: Control, start: Point, at: Point) -> None:
        if isinstance(control.key, Spot) and control.key in self.layout.placed:
            self._animator.carry(
                self.table_input.held if control.key in self.table_input.held else (control.key,), start, at
            )

    def drop(self, at: Point | None) -> None:
        spots, target = self._animator.let_go(at)
        if at and spots and target:
            if len(spots) == 1 and target in (spots[0], spots[0].card(spots[0].at + 1)):
                self.table_input.click(spots[0])
            else:
                self.table_input.drop(spots, target)
        self.app.refresh()

    def key(self, event: pygame.Event) -> bool:
        self._last_action = self.app.clock()
        return keys.use(self, event)

    def back(self) -> None:
        if self.table_input.held:
            self.table_input.held = ()
        else:
            super().back()
