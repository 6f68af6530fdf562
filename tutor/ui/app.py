"""The open screens, and the way from an event to the next frame."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from tutor.play.players import LEARNER, Player
from tutor.play.record import Record
from tutor.progress.record import ChildRecord
from tutor.progress.store import Store
from tutor.ui import painter
from tutor.ui.art.sounds import Sounds
from tutor.ui.buttons import Button
from tutor.ui.canvas import Blit, Canvas
from tutor.ui.dialogs import tell
from tutor.ui.input import PRESS_KEYS, Focus, Pointer
from tutor.ui.metrics import MIN_SIZE, Metrics
from tutor.ui.narrator import Narrator
from tutor.ui.page import Control, Page
from tutor.ui.screen import Screen
from tutor.ui.theme import CardStyle
from tutor.ui.window import Window
from tutor.words import language
from tutor.words.language import _

_BLANK_KEYS = (pygame.K_b, pygame.K_PERIOD)


class App:
    def __init__(
        self,
        store: Store,
        window: Window,
        home: Callable[["App"], Screen],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.store, self.window, self.clock = store, window, clock
        self.sounds = Sounds()
        self.sounds.on = store.settings.sound
        self.voice = Narrator(store, self.sounds)
        self.pointer, self.focus = Pointer(), Focus()
        self.running = True
        self.projector = self.big_pointer = self.blanked = False
        self._canvas = Canvas()
        self._page: Page | None = None
        self._painted: painter.Painted | None = None
        self._behind: list[Blit] | None = None
        self._stale = True
        self._said: str | None = None
        self._home = home
        window.name(_("Rummy Tutor"))
        self.screens = [home(self)]

    # What screens use.

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def metrics(self) -> Metrics:
        settings, (width, height) = self.store.settings, self.window.size
        card_style = CardStyle(settings.four_colours, settings.norwegian_letters)
        return Metrics(
            (max(width, MIN_SIZE[0]), max(height, MIN_SIZE[1])),
            card_style,
            settings.large_text,
            self.projector,
        )

    @property
    def page(self) -> Page:
        if self._page is None:
            self._page = self._laid_out(self.screen)
            self.focus.follow(self._page)
        return self._page

    @property
    def learner(self) -> Player:
        child = self.store.child
        return LEARNER if self.projector else Player(child.name, child.picture)

    def record(self) -> Record:
        """Nothing that is done at the projector counts towards a child's progress."""
        return Record() if self.projector else ChildRecord(self.store, self.store.child.id)

    def open(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def close(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def go_home(self) -> None:
        self._show(self.screens[:1])

    def start_afresh(self) -> None:
        self._show([self._home(self)])

    def refresh(self) -> None:
        """Lays the screen out again before the next frame."""
        self._page = self._painted = None
        self._stale = True

    def say_again(self) -> None:
        self._said = None

    def change(self, **settings: object) -> None:
        self.store.change(**settings)
        self.sounds.on = self.store.settings.sound and not self.sounds.missing
        self._redo()

    def use_language(self, code: str) -> None:
        language.use(code)
        self.window.name(_("Rummy Tutor"))
        self.change(language=code)

    def language_button(self) -> Button:
        """Named in the language that it leads to, for someone who cannot read this one."""
        codes = language.available()
        code = codes[(codes.index(language.current()) + 1) % len(codes)]
        return Button("language", language.own_name(code), "language", lambda: self.use_language(code))

    def use_projector(self, on: bool) -> None:
        """For the home screen: a session keeps the record that it was started with."""
        self.projector, self.big_pointer = on, False
        self.window.fill_screen(on)
        self._redo()

    # The loop's two halves.

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.running = False
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self._canvas.forget()
                self._redo()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self.pointer.cancel(self.screen)
                self.refresh()
            case pygame.KEYDOWN | pygame.MOUSEBUTTONDOWN if self.blanked:
                self.blanked, self._stale = False, True
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.focus.visible, self._stale = False, True
                self.pointer.down(self.screen, self.page, event.pos)
            case pygame.MOUSEMOTION:
                self.pointer.move(self.screen, self.page, event.pos)
                self._stale = self._stale or self.pointer.dragging or self.big_pointer
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._press(self.pointer.up(self.screen, self.page, event.pos))
            case pygame.KEYDOWN:
                self.pointer.cancel(self.screen)
                self._key(event)
                self.refresh()
            case pygame.TEXTINPUT:
                self.screen.typed(event.text)
                self.refresh()
            case pygame.DROPFILE:
                self.pointer.cancel(self.screen)
                any(screen.dropped_file(Path(event.file)) for screen in self.screens[::-1])
                self.refresh()

    def frame(self) -> bool:
        """Draws what has changed. Returns whether anything might have."""
        moving = self.screen.update()
        if not (moving or self._stale):
            return False
        # A new layout may set things moving, which only the next update knows.
        self._stale = moving or self._painted is None
        if self._canvas.show(self.window.surface, self.blits()):
            self.window.flip()
        # After the picture, so that finding a voice never holds up the first one.
        if self.page.speech != self._said:
            self._said = self.page.speech
            self.voice.say(self._said)
        self._tell_what_is_missing()
        return True

    def blits(self) -> list[Blit]:
        page, screen = self.page, self.screen
        if self.blanked:
            return [painter.blank(page.metrics.size)]
        self._painted = self._painted or painter.Painted(page)
        offsets = screen.offsets()
        if self.pointer.pressed and self.pointer.pressed.is_button:
            offsets[self.pointer.pressed.key] = (0, page.metrics.px(3))
        blits = [*self._backdrop(), *self._painted.blits(offsets), *screen.above()]
        if self.focus.visible and (focused := self.focus.on(page)):
            blits += painter.focus_ring(focused.rect, page.metrics)
        return [*blits, painter.big_pointer(self.pointer.at, page.metrics)] if self.big_pointer else blits

    def _key(self, event: pygame.Event) -> None:
        if event.key == pygame.K_F11:
            self.window.fill_screen(not self.window.fills_screen)
        elif event.key == pygame.K_ESCAPE:
            self.screen.back()
        elif self.screen.key(event):
            return
        elif self.projector and event.key in _BLANK_KEYS:
            self.blanked = True
            self.voice.say("")
        elif event.key in PRESS_KEYS and (control := self.focus.on(self.page)):
            self._press(control)
        elif event.key in PRESS_KEYS or self.focus.steer(self.page, event):
            self.focus.visible = True
            if focused := self.focus.on(self.page):
                self.voice.say(focused.label)

    def _press(self, control: Control | None) -> None:
        if control:
            self.focus.put(control)
            if control.is_button:
                self.sounds.play("tap")
            control.action()
        self.refresh()

    def _laid_out(self, screen: Screen) -> Page:
        page = Page(self.metrics)
        screen.lay_out(page)
        return page

    def _backdrop(self) -> list[Blit]:
        if self._behind is None:
            self._behind = []
            if self.screen.is_dialog:
                below = next(screen for screen in self.screens[::-1] if not screen.is_dialog)
                blits = painter.Painted(self._laid_out(below)).blits({})
                self._behind = [painter.dimmed(self.metrics.size, blits + below.above())]
        return self._behind

    def _show(self, screens: list[Screen]) -> None:
        self.pointer.cancel(self.screen)
        self.screens = screens
        self.focus.reset()
        self._redo()

    def _redo(self) -> None:
        self._behind = None
        self.refresh()

    def _tell_what_is_missing(self) -> None:
        for notice in self.store.take_notices():
            tell(self, partial(getattr, notice, "text"))
        if self.sounds.missing and self.sounds.on:
            self.sounds.on = False
            tell(self, lambda: _("I cannot find any speakers, so we will play without sound."))
