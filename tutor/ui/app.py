"""The stack of open screens, and what every screen can use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.play.players import LEARNER, Player
from tutor.play.record import Record
from tutor.play.rewards import Outfit
from tutor.progress.record import ChildRecord
from tutor.progress.store import Store
from tutor.ui import fonts
from tutor.ui.art import icons
from tutor.ui.art.sounds import recording
from tutor.ui.buttons import Button
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Point
from tutor.ui.images import Frame
from tutor.ui.input import Focus, Pointer
from tutor.ui.metrics import Metrics, size_to_lay_out
from tutor.ui.narrator import Narrator
from tutor.ui.page import Control, Page
from tutor.ui.platform import Platform
from tutor.ui.theme import CardStyle
from tutor.words import language
from tutor.words.language import _

if TYPE_CHECKING:
    from tutor.play.our_table.session import OurTable
    from tutor.play.plan_run import PlanRun

_metrics = lru_cache(maxsize=1)(Metrics)  # the same object has its sizes worked out already


class Screen(ABC):
    """It is laid out anew after every action, resize and change of language."""

    is_dialog = False  # shown over the screen below, dimmed
    is_home = False  # going home stops here, although there are screens below
    asks_language = False  # what can wait is said afterwards, in the language that was chosen
    takes_clicker = False  # Page Down and Page Up work before the projector is on

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def lay_out(self, page: Page) -> None: ...

    def shown(self) -> None:
        """It has come to the top, as it was opened or as the screen over it closed."""
        return

    def back(self) -> None:
        """Esc."""
        self.app.close()

    def key(self, press: KeyPress) -> bool:
        """Gets a key before the focus does. Returns whether it was used."""
        return False

    def typed(self, text: str) -> None:
        return

    def pasted(self, text: str) -> None:
        """Unless a screen takes whole lists, the beginning of the text is as if typed."""
        self.typed(text.strip()[:100])

    def dropped_file(self, path: Path) -> bool:
        """Returns whether the file was used. If not, the screen below is asked."""
        return False

    def code_read(self, text: str) -> bool:
        """As `dropped_file`, for a QR code or a link."""
        return False

    def update(self) -> bool:
        """Called every frame. Returns whether something is moving."""
        return False

    def above(self) -> Frame:
        """What is drawn over the page, and may move."""
        return []

    def offsets(self) -> dict[Hashable, Point]:
        """How far some controls are from their places, as when one hops for attention."""
        return {}

    def hurry(self) -> None:
        """The pointer went down, anywhere."""
        return

    def clicked_nothing(self, at: Point) -> None:
        return

    def drag(self, control: Control, start: Point, at: Point) -> None:
        return

    def drop(self, at: Point | None) -> None:
        """`at` is None when the drag was broken off."""
        return


class App:
    """A `Runner` gives it events, and has its frames drawn."""

    def __init__(self, store: Store, platform: Platform, home: Callable[["App"], Screen]) -> None:
        fonts.measure_with(platform.text)
        self.store, self.platform, self.clock = store, platform, platform.now
        self.voice = Narrator(store, platform)
        self.pointer, self.focus = Pointer(), Focus()
        self.projector = self.big_pointer = False
        self.said: str | None = None  # the page's speech, once it has been read aloud
        self.page_below: Page | None = None  # under a dialog, once it has been laid out
        self.our_table: OurTable | None = None  # kept, so that Back loses no layout
        self.plan_run: PlanRun | None = None  # kept, so that Home loses no place
        self._page: Page | None = None
        self._outfit: Outfit | None = None
        self._home = home
        platform.display.set_title(_("Rummy Tutor"))
        self.screens = [home(self)]

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def metrics(self) -> Metrics:
        settings = self.store.settings
        card_style = CardStyle(settings.four_colours, settings.norwegian_letters, self.outfit.back)
        size = size_to_lay_out(self.platform.display.size)
        return _metrics(size, card_style, settings.large_text, self.projector)

    @property
    def page(self) -> Page:
        if self._page is None:
            self._page = self.laid_out(self.screen)
            self.focus.follow(self._page)
        return self._page

    @property
    def learner(self) -> Player:
        child = self.store.child
        return (
            LEARNER if self.projector else Player(child.name, child.picture, self.store.progress.outfit().hat)
        )

    @property
    def outfit(self) -> Outfit:
        """Kept until the next `refresh_all`, since `metrics` is asked for in every frame."""
        if self._outfit is None:
            self._outfit = self.store.progress.outfit()
        return Outfit() if self.projector else self._outfit

    def wear(self, outfit: Outfit) -> None:
        self.store.progress.wear(outfit)
        self.refresh_all()

    @property
    def is_open_to_adults(self) -> bool:
        """At the projector it is the teacher who is there, unless a code is set."""
        return self.projector and not self.store.settings.adults_code

    def record(self) -> Record:
        """Nothing that is done at the projector counts towards a child's progress."""
        return Record() if self.projector else ChildRecord(self.store, self.store.child.id)

    def open(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def close(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def go_home(self) -> None:
        home = max((at for at, screen in enumerate(self.screens) if screen.is_home), default=0)
        self._show(self.screens[: home + 1])

    def start_afresh(self) -> None:
        self._show([self._home(self)])

    def laid_out(self, screen: Screen) -> Page:
        page = Page(self.metrics)
        screen.lay_out(page)
        return page

    def refresh(self) -> None:
        """Has the top screen laid out again before the next frame."""
        self._page = None

    def refresh_all(self) -> None:
        """The same for the screen under a dialog too."""
        self._page = self.page_below = self._outfit = None

    def say_again(self) -> None:
        self.said = None

    def play_sound(self, name: str) -> None:
        if self.store.settings.sound:
            self.platform.audio.play(recording(name))

    def change(self, **settings: object) -> None:
        self.store.change(**settings)
        self.refresh_all()

    def use_language(self, code: str) -> None:
        language.use(code)
        self.platform.display.set_title(_("Rummy Tutor"))
        self.change(language=code)

    def language_button(self) -> Button:
        """Named in the language that it leads to, for someone who cannot read this one."""
        codes = language.available()
        code = codes[(codes.index(language.current()) + 1) % len(codes)]
        return Button(
            "language", language.own_name(code), icons.of_language(code), lambda: self.use_language(code)
        )

    def projector_button(self) -> Button:
        def switch() -> None:
            self.use_projector(not self.projector)
            self.go_home()

        return Button(
            "projector", _("Projector off") if self.projector else _("Projector"), "projector", switch
        )

    def use_projector(self, on: bool) -> None:
        """For the home screen: a session keeps the record that it was started with."""
        self.projector, self.big_pointer = on, False
        self.platform.display.fill_screen(on)
        self.refresh_all()

    def _show(self, screens: list[Screen]) -> None:
        self.pointer.cancel(self.screen)
        self.screens = screens
        self.focus.reset()
        self.refresh_all()
        self.screen.shown()
