"""A child at the app: real pygame events in, a clock that the test turns."""

from concurrent.futures import Future

import pygame

from tutor.platform.desktop.desktop import Desktop
from tutor.platform.desktop.window import Window
from tutor.progress.store import Store
from tutor.ui.app import App, Screen
from tutor.ui.runner import Runner


class SteppedDesktop(Desktop):
    """The test turns its clock, and background work is done at once."""

    time = 0.0

    def now(self):
        return self.time

    def submit(self, work):
        job = Future()
        job.set_result(work())
        return job


class Driver:
    def __init__(self, folder, home, size=(1024, 768), platform=SteppedDesktop, **settings):
        self.store = Store.open(folder)
        self.store.change(**{"voice": False, "sound": False, **settings})
        self.desktop = platform(Window(size), self.store.voices_folder)
        self.desktop.speech.download = None  # so that no monkey fetches a voice
        self.window = self.desktop.display
        self.app = App(self.store, self.desktop, home)
        self.runner = Runner(self.app)
        pygame.event.clear()
        self.draws = True

    def close(self):
        self.desktop.close()
        self.store.close()

    @property
    def page(self):
        return self.app.page

    @property
    def screen(self):
        return self.app.screen

    def frame(self, seconds=1 / 60):
        """With `draws` off everything happens but the pixels, which is several times as fast."""
        self.desktop.time += seconds
        self.desktop.pass_events(self.runner)
        return self.runner.frame() if self.draws else self.screen.update()

    def send(self, kind, **values):
        pygame.event.post(pygame.Event(kind, **values))

    def spot(self, key):
        """A point where a click reaches the control."""
        control = self.page.find(key)
        assert control, f"no {key!r} among {[each.key for each in self.page.controls]}"
        rect = control.rect
        for point in (rect.center, (rect.left + 4, rect.centery), (rect.left + 4, rect.top + 4)):
            if self.page.at(point) is control:
                return point
        raise AssertionError(f"{key!r} is covered")

    def click_at(self, point):
        self.send(pygame.MOUSEBUTTONDOWN, button=1, pos=point)
        self.send(pygame.MOUSEBUTTONUP, button=1, pos=point)
        self.frame()

    def click(self, key):
        self.click_at(self.spot(key))

    def drag(self, start, end):
        self.send(pygame.MOUSEBUTTONDOWN, button=1, pos=start)
        self.send(pygame.MOUSEMOTION, pos=(start[0], start[1] - 60), rel=(0, -60), buttons=(1, 0, 0))
        self.frame()
        self.runner.layers()  # also with `draws` off, since some are made only while a card is carried
        self.send(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0))
        self.send(pygame.MOUSEBUTTONUP, button=1, pos=end)
        self.frame()

    def press(self, key, mod=0, unicode=""):
        self.send(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode)
        self.send(pygame.KEYUP, key=key, mod=mod, unicode=unicode)
        self.frame()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.frame()

    def key_to(self, key):
        """Tabs to the control and presses Enter."""
        for _ in range(len(self.page.controls) + 2):
            focused = self.app.focus.on(self.page)
            if self.app.focus.visible and focused and focused.key == key:
                return self.press(pygame.K_RETURN)
            self.press(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {key!r}")

    def resize(self, size):
        self.window.resize(size)
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.frame()

    def picture(self, path):
        """Saves the window once everything has landed."""
        for _ in range(3):
            self.frame(0.3)
        pygame.image.save(self.window.surface, path)


class Nowhere(Screen):
    """A home screen with nothing on it."""

    def lay_out(self, page):
        pass
