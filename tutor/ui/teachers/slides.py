"""The parts of a plan in which the class works away from the screen: a talk, and play in groups."""

from tutor.lessons.plans.model import GroupsPart, LessonPart, Table, TalkPart
from tutor.play.plan_run import PlanRun
from tutor.play.scene import Mood, Scene
from tutor.ui import clicker, theme
from tutor.ui.app import App, Screen
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Rect, square, take
from tutor.ui.metrics import line_height
from tutor.ui.page import Page
from tutor.ui.rules.screen import RulesScreen
from tutor.ui.table import bars, speech_bubble
from tutor.ui.teachers.card_rows import place_cards
from tutor.words.games import words_for
from tutor.words.language import _


class _Slide(Screen):
    def __init__(self, app: App, run: PlanRun) -> None:
        super().__init__(app)
        self._run = run

    def key(self, press: KeyPress) -> bool:
        key = clicker.ARROWS.get(press.key, press.key)
        if key == clicker.ON:
            self._go_on()
        elif key == clicker.BACK:
            self.back()
        return key in (clicker.ON, clicker.BACK)

    @property
    def _course(self) -> str:
        """That of the nearest lesson, so that the table stays the same."""
        parts, at = self._run.plan.parts, self._run.at
        near = (part for part in (*parts[:at][::-1], *parts[at:]) if isinstance(part, LessonPart))
        return next((part.entry.course for part in near), "basic")

    def _frame(self, page: Page, scene: Scene, buttons: list[Button]) -> Rect:
        """Returns the room between the guide's words and the toolbar."""
        room = bars.background(page, self._course)
        speech_bubble.lay_out(page, room, scene)
        leave = Button("back", _("The plan"), "list", self.back)
        go_on = Button("go-on", _("Continue"), "next", self._go_on, Tone.PRIMARY)
        bars.toolbar(page, room, [leave, *buttons], [], [go_on])
        page.default = go_on.key
        return room.inflate(-4 * page.metrics.gap, -2 * page.metrics.gap)

    def _go_on(self) -> None:
        self.app.close()
        self._run.finish_part()


class TalkScreen(_Slide):
    def __init__(self, app: App, run: PlanRun, part: TalkPart) -> None:
        super().__init__(app, run)
        self._part = part

    def lay_out(self, page: Page) -> None:
        part = self._part
        room = self._frame(page, Scene(part.title(), part.text(), Mood.ASK), [])
        if part.cards:
            place_cards(page, room, part.cards)
        else:
            size = min(room.height, page.metrics.px(300))
            page.picture(square(size, center=room.center), figures.emblem(self._course, size), solid=True)


class GroupsScreen(_Slide):
    """When the time is up it says so, and waits for the teacher."""

    def __init__(self, app: App, run: PlanRun, part: GroupsPart) -> None:
        super().__init__(app, run)
        self._part, self._countdown = part, run.countdown()
        self._shown = self._countdown.seconds

    def lay_out(self, page: Page) -> None:
        metrics, part, table = page.metrics, self._part, self._part.table
        scene = Scene(part.title(), part.text())
        if not self._countdown.seconds:
            scene = Scene(part.title(), _("Time is up! Put the cards down, and look this way."), Mood.CHEER)
        room = self._frame(page, scene, self._buttons())
        if table:
            line = take(room, "top", metrics.line + metrics.gap, metrics.gap)
            bars.pill(page, line, _the_deal(table), theme.PAPER)
        if part.cards:
            clock = take(room, "bottom", room.height * 2 // 5, 2 * metrics.gap)
            place_cards(page, room, part.cards)
        else:
            clock = room.inflate(0, -room.height // 4)
        self._clock(page, clock)

    def update(self) -> bool:
        if self._shown != self._countdown.seconds:
            self._shown = self._countdown.seconds
            self.app.refresh()
            if not self._shown:
                self.app.play_sound("finish")
        return False

    def _buttons(self) -> list[Button]:
        app, countdown, table = self.app, self._countdown, self._part.table
        pause = (_("Play on"), "play") if countdown.paused else (_("Pause"), "pause")
        buttons = [
            Button("minute", _("1 min"), "plus", countdown.add_a_minute),
            Button("pause", *pause, countdown.toggle_pause if countdown.seconds else None),
        ]
        if table:
            rules = RulesScreen(app, table.game, table.players, table.round)
            buttons.insert(0, Button("rules", _("Rules"), "book", lambda: app.open(rules)))
        return buttons

    def _clock(self, page: Page, box: Rect) -> None:
        """The bar is for those who cannot read a clock yet."""
        gap, seconds = page.metrics.gap, self._countdown.seconds
        box = box.inflate(min(0, page.metrics.px(760) - box.width), 0)
        page.panel(box, bars.SHADE, page.metrics.px(24))
        inside = box.inflate(-4 * gap, -2 * gap)
        track = take(inside, "bottom", 2 * gap + gap // 2).move(0, -gap // 2)
        page.panel(track, theme.FELT_DARK)
        if seconds:
            width = max(track.height, round(track.width * seconds / self._countdown.whole))
            page.panel(take(track, "left", width), theme.LEAF if seconds > 60 else theme.SUN)
        size = min(inside.width // 4, (inside.height - gap // 2) * 100 // line_height(100) - 1)
        page.text(inside.move(0, -gap // 4), f"{seconds // 60}:{seconds % 60:02}", theme.WHITE, size, True)


def _the_deal(table: Table) -> str:
    """With the numbers of players that it holds for, since groups differ in size."""
    game, count = table.game, table.cards_each
    alike = [players for players in game.players if game.hand_size(players, table.round) == count]
    each = (
        words_for(game).in_terms(_("{count} cards each"), tiles=_("{count} tiles each")).format(count=count)
    )
    if len(alike) == len(game.players):
        return each
    players = str(alike[0]) if len(alike) == 1 else f"{alike[0]}–{alike[-1]}"
    return _("{players} players: {each}").format(players=players, each=each)
