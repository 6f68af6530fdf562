"""The album: hats to try on, backs for the cards, diplomas, trophies, and what comes next."""

from collections.abc import Callable, Hashable
from functools import partial

from tutor.lessons.library import COURSES
from tutor.play.ladder.record import RUNGS, Rung
from tutor.play.rewards import REWARDS, Earnings, Reward, RewardKind
from tutor.ui import theme
from tutor.ui.album import book, next_reward, trophies
from tutor.ui.album.diploma_screen import DiplomaScreen
from tutor.ui.album.owner import ANIMAL, CARDS, OwnerPage
from tutor.ui.album.stickers import kind_picture, reward_name, sticker
from tutor.ui.app import App, Screen
from tutor.ui.art import characters, places, shapes
from tutor.ui.art.characters import Expression
from tutor.ui.art.svg import square as drawn
from tutor.ui.buttons import Button, stacked_height
from tutor.ui.children.editor import ChildEditor
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.geometry import Point, Rect, columns, square, take
from tutor.ui.images import Image, Panel
from tutor.ui.page import Page
from tutor.words.language import _

_TAB_COLOURS = {
    RewardKind.HAT: (255, 214, 110),
    RewardKind.BACK: (178, 228, 160),
    RewardKind.DIPLOMA: (206, 178, 240),
    RewardKind.TROPHY: (160, 212, 245),
}
_EMPTY, _OUTLINE = (248, 239, 218), (222, 204, 170)
_EARNED, _EARNED_EDGE = (222, 240, 252), (160, 200, 228)
_IN_USE, _TICK = (214, 242, 206), (63, 157, 85)


class AlbumScreen(Screen):
    """`open_ladder` is given the game and the animal of a trophy that is tapped."""

    def __init__(self, app: App, open_ladder: Callable[[str, str], None] | None = None) -> None:
        super().__init__(app)
        self._open_ladder = open_ladder
        self.kind = RewardKind.HAT
        self._wished: Reward | None = None  # tapped, but not earned yet
        self._owner = OwnerPage(app)

    def lay_out(self, page: Page) -> None:
        metrics, gap = page.metrics, page.metrics.gap
        room = metrics.window.inflate(-3 * gap, -3 * gap)
        room = room.inflate(min(0, metrics.px(1240) - room.width), 0)
        earnings = self.app.store.progress.earnings()
        header = take(room, "top", max(stacked_height(page), metrics.px(88)), gap // 2)
        spread = book.place(page, room, places.landscape(COURSES[0], metrics.size, "hidden"))
        buttons = self._buttons(page, header.inflate(0, stacked_height(page) - header.height))
        header.width = spread.second.right - header.left
        take(header, "left", max(buttons, spread.second.left) - header.left)
        self._tabs(page, header, room.top, spread.top)
        self._owner.place(page, spread.first, earnings)
        page.default = "back"
        if self.kind is RewardKind.TROPHY:
            trophies.place(page, spread.second, earnings, self._challenge)
            won = sum(reward.kind is self.kind for reward in earnings.earned())
            words = _("Trophies: {won} of {count}. Tap one to play against that animal.")
            page.speech = words.format(won=won, count=len(RUNGS))
            return
        ahead = self._wished or self._next(earnings)
        next_reward.place(page, take(spread.second, "bottom", metrics.px(92), gap), earnings, ahead)
        self._rewards(page, spread.second, earnings, ahead)
        page.speech = next_reward.words(earnings, ahead)

    def update(self) -> bool:
        return self._owner.update()

    def offsets(self) -> dict[Hashable, Point]:
        return self._owner.offsets()

    def _next(self, earnings: Earnings) -> Reward | None:
        if self.kind is RewardKind.DIPLOMA:
            return earnings.next_of(RewardKind.DIPLOMA)
        return earnings.next_of(RewardKind.HAT, RewardKind.BACK)

    def _buttons(self, page: Page, row: Rect) -> int:
        """Returns where they end."""
        app, gap = self.app, page.metrics.gap
        for button in (
            Button("back", _("Home"), "home", self.back),
            Button("edit", _("Me"), "pencil", lambda: app.open(ChildEditor(app, app.store.child))),
            Button("children", _("Switch"), "people", lambda: app.open(ChildrenScreen(app))),
        ):
            width = max(button.width(page, stacked=True), page.metrics.px(96))
            button.place(page, take(row, "left", width, gap), stacked=True)
        return row.left

    def _tabs(self, page: Page, row: Rect, cover: int, paper: int) -> None:
        """Bookmarks. The chosen one reaches down over the `cover` to the `paper`."""
        metrics, px = page.metrics, page.metrics.px
        labels = {
            RewardKind.HAT: _("Hats"),
            RewardKind.BACK: _("Cards"),
            RewardKind.DIPLOMA: _("Diplomas"),
            RewardKind.TROPHY: _("Trophies"),
        }
        for (kind, colour), cell in zip(
            _TAB_COLOURS.items(), columns(row, len(labels), metrics.gap, px(170)), strict=True
        ):
            chosen, key = kind is self.kind, ("tab", kind)
            top = cell.top + (0 if chosen else px(8))
            tab = Rect(cell.left, top, cell.width, (paper if chosen else cover) - top)
            foot = Rect(0, 0, tab.width, px(20)).move_to(bottomleft=tab.bottomleft)
            for grow, paint in (
                (0, book.COVER),
                (-2 * px(6 if chosen else 3), theme.PAPER if chosen else colour),
            ):
                page.panel(tab.inflate(grow, grow), paint, px(20) + grow // 2)
                page.picture(foot, Panel((foot.width + grow, foot.height), paint))
            size = cover - top - px(10)
            spot = square(size, midtop=(tab.centerx, top + px(10 if chosen else 5)))
            page.picture(spot, kind_picture(kind, size), solid=True)
            page.control(key, tab, labels[kind], partial(self._turn_to, kind))

    def _rewards(self, page: Page, room: Rect, earnings: Earnings, ahead: Reward | None) -> None:
        rewards = [reward for reward in REWARDS if reward.kind is self.kind]
        if self.kind is not RewardKind.DIPLOMA:
            rewards.insert(0, Reward(self.kind, ""))
        shape = 1 if self.kind is RewardKind.HAT else 0.76
        for reward, cell in zip(rewards, _cells(room, len(rewards), shape, page.metrics.px(8)), strict=True):
            earned = not reward.name or earnings.has(reward)
            self._reward(page, cell, reward, earned, reward == ahead)
            page.control(
                reward, cell, reward_name(reward), partial(self._use if earned else self._wish, reward)
            )

    def _reward(self, page: Page, cell: Rect, reward: Reward, earned: bool, is_ahead: bool) -> None:
        px, outfit = page.metrics.px, self.app.outfit
        in_use = reward.kind is not RewardKind.DIPLOMA and outfit.having(reward) == outfit
        if earned:
            page.panel(cell.move(0, px(3)), _TICK if in_use else _EARNED_EDGE)
            page.panel(cell, _IN_USE if in_use else _EARNED, border=_TICK if in_use else None)
        else:
            page.panel(cell, (255, 238, 184) if is_ahead else _EMPTY)
            colour, width = ((222, 150, 30), px(3)) if is_ahead else (_OUTLINE, px(2))
            page.picture(cell, shapes.dashed(cell.size, colour, page.metrics.radius, width))
        page.picture(cell, self._picture(reward, cell.height * 88 // 100, earned), solid=True)
        if in_use:
            tick = square(px(30), bottomright=(cell.right + px(5), cell.bottom + px(5)))
            page.picture(tick, drawn("album-tick", tick.width))

    def _picture(self, reward: Reward, size: int, earned: bool) -> Image:
        if reward == Reward(RewardKind.HAT, ""):
            return characters.portrait(self.app.learner.picture, size)
        return sticker(reward, size, earned)

    def _turn_to(self, kind: RewardKind) -> None:
        self.kind, self._wished = kind, None
        self.app.play_sound("tap")

    def _use(self, reward: Reward) -> None:
        self._wished = None
        if reward.kind is RewardKind.DIPLOMA:
            self.app.open(DiplomaScreen(self.app, reward.name))
            return
        self.app.wear(self.app.outfit.having(reward))
        self.app.play_sound("pop")
        if reward.kind is RewardKind.HAT:
            self._owner.react(Expression.CHEER, ANIMAL)
        else:
            self._owner.react(Expression.SURPRISED, CARDS, gaze=(1, 1))

    def _challenge(self, rung: Rung) -> None:
        if self._open_ladder:
            self._open_ladder(*rung)

    def _wish(self, reward: Reward) -> None:
        self._wished = reward
        self._owner.react(Expression.THINK, gaze=(1, 0))
        self.app.play_sound("tap")
        self.app.say_again()


def _cells(room: Rect, count: int, shape: float, gap: int) -> list[Rect]:
    """The largest equal cells that fit, `shape` times as wide as they are high, in reading order."""

    def height(across: int) -> int:
        return min(
            int(((room.width + gap) // across - gap) / shape),
            (room.height + gap) // -(-count // across) - gap,
        )

    across = max(range(1, count + 1), key=height)
    down, cell = -(-count // across), Rect(0, 0, round(height(across) * shape), height(across))
    step_x = min((room.width + gap) // across, cell.width + 3 * gap)
    step_y = min((room.height + gap) // down, cell.height + 3 * gap)
    left = room.centerx - (step_x * (across - 1) + cell.width) // 2
    top = room.centery - (step_y * (down - 1) + cell.height) // 2
    return [
        cell.move(left + index % across * step_x, top + index // across * step_y) for index in range(count)
    ]
