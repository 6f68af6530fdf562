"""The two calls that a platform makes: one for each event, and one for each frame."""

from functools import partial
from typing import assert_never

from tutor.ui import events, overlays
from tutor.ui.app import App
from tutor.ui.clicker import BACK, BLANK_KEYS, ON, Clicker
from tutor.ui.dialogs import tell
from tutor.ui.events import InputEvent, Key, KeyPress
from tutor.ui.images import Frame
from tutor.ui.input import PRESS_KEYS
from tutor.ui.page import Control, Page
from tutor.words.language import _


class Runner:
    def __init__(self, app: App) -> None:
        self.app = app
        self.blanked = False
        self._clicker = Clicker()
        self._stale = True
        self.presented: Page | None = None
        self._backdrop: Frame = []
        self._told_of_no_audio = False

    def handle(self, event: InputEvent) -> None:
        app = self.app
        if app.projector and isinstance(event, KeyPress):
            steering = app.focus.visible and not app.focus.by_clicker
            event = self._clicker.read(event, arrows=not (steering or app.page.text_field))
        match event:
            case events.KeyPress() | events.PointerDown() | events.ControlPressed() if self.blanked:
                self.blanked, self._stale = False, True
            case events.PointerDown(at):
                app.focus.visible, self._stale = False, True
                app.pointer.down(app.screen, app.page, at)
            case events.PointerMove(at):
                app.pointer.move(app.screen, app.page, at)
                self._stale = self._stale or app.pointer.dragging or app.big_pointer
            case events.PointerUp(at):
                self._press(app.pointer.up(app.screen, app.page, at))
            case events.KeyPress():
                app.pointer.cancel(app.screen)
                self._key(event)
                app.refresh()
            case events.Typed(text):
                app.screen.typed(text)
                app.refresh()
            case events.Pasted(text):
                app.screen.pasted(text)
                app.refresh()
            case events.ControlFocused(key):
                self._focus(app.page.find(key))
            case events.ControlPressed(key):
                app.pointer.cancel(app.screen)
                self._press(self._focus(app.page.find(key)))
            case events.FieldEdited(text):
                app.focus.visible = False
                if app.page.text_field:
                    app.page.text_field.edit(text)
                app.refresh()
            case events.Resized():
                app.refresh_all()
            case events.FocusChanged():
                app.pointer.cancel(app.screen)
                app.refresh()
            case events.FileDropped(path):
                app.pointer.cancel(app.screen)
                any(screen.dropped_file(path) for screen in app.screens[::-1])
                app.refresh()
            case events.CodeRead(text):
                any(screen.code_read(text) for screen in app.screens[::-1])
            case _:
                assert_never(event)

    def frame(self) -> bool:
        """Presents a frame if anything may have changed. Returns whether the next one should come soon."""
        app = self.app
        moving = app.screen.update()
        is_new = app.page is not self.presented
        changed = not app.store.settings.less_motion and app.page.animate(app.clock())
        busy = moving or is_new or self._stale or app.said is None
        if not (busy or changed):
            return False
        # A new layout may set things moving, which only the next update knows.
        self.presented, self._stale = app.page, moving or is_new
        app.platform.display.present(self.layers())
        app.platform.camera.show(None if self.blanked else app.page.viewfinder)
        # After the picture, so that finding a voice never holds up the first one.
        if app.page.speech != app.said:
            app.said = app.page.speech
            app.voice.say(app.said)
        self._tell_what_is_missing()
        return busy

    def layers(self) -> Frame:
        app = self.app
        page, screen = app.page, app.screen
        if self.blanked:
            return [overlays.blank(page.metrics.size)]
        offsets = screen.offsets()
        pressed = app.pointer.pressed
        if pressed and pressed.is_button:
            offsets[pressed.key] = (0, page.metrics.px(3))
        frame = [*self._below_dialog(), *page.layers(offsets), *screen.above()]
        if pressed and not pressed.is_button and not app.pointer.dragging:
            frame.append(overlays.press_mark(app.pointer.at, page.metrics))
        if app.focus.visible and (focused := app.focus.on(page)):
            frame += overlays.focus_ring(focused.rect, page.metrics)
        return [*frame, overlays.big_pointer(app.pointer.at, page.metrics)] if app.big_pointer else frame

    def _key(self, press: KeyPress) -> None:
        app, display = self.app, self.app.platform.display
        if press.key == Key.F11:
            display.fill_screen(not display.fills_screen)
        elif press.key == Key.ESCAPE:
            app.screen.back()
        elif app.screen.key(press):
            return
        elif app.projector and press.key in BLANK_KEYS:
            self.blanked = True
            app.voice.say("")
        elif (app.projector or app.screen.takes_clicker) and press.key in (ON, BACK):
            self._click(press.key == ON)
        elif press.key in PRESS_KEYS and (control := app.focus.on(app.page)):
            self._press(control)
        elif press.key in PRESS_KEYS or app.focus.steer(app.page, press):
            app.focus.visible = True
            if focused := app.focus.on(app.page):
                app.voice.say(focused.label)

    def _click(self, on: bool) -> None:
        """On a screen that has no use of its own for the clicker."""
        focus, page = self.app.focus, self.app.page
        if on and (control := focus.on(page)):
            self._press(control)
            focus.visible = False
        else:
            focus.mark_another(page)

    def _focus(self, control: Control | None) -> Control | None:
        if control:
            self.app.focus.put(control)
            self.app.focus.visible = self._stale = True
        return control

    def _press(self, control: Control | None) -> None:
        if control:
            self.app.focus.put(control)
            if control.is_button:
                self.app.play_sound("tap")
            control.action()
        self.app.refresh()

    def _below_dialog(self) -> Frame:
        app = self.app
        if not app.screen.is_dialog:
            return []
        if app.page_below is None:
            below = next(screen for screen in app.screens[::-1] if not screen.is_dialog)
            app.page_below = app.laid_out(below)
            self._backdrop = [overlays.dimmed(app.metrics.size, app.page_below.layers() + below.above())]
        return self._backdrop

    def _tell_what_is_missing(self) -> None:
        app = self.app
        for notice in app.store.take_notices():
            tell(app, partial(getattr, notice, "text"))
        is_silent = app.platform.audio.missing and app.store.settings.sound
        if is_silent and not (self._told_of_no_audio or app.screen.asks_language):
            self._told_of_no_audio = True
            tell(app, lambda: _("I cannot find any speakers, so we will play without sound."))
