"""The album's trophies, on a shelf for each game."""

from collections.abc import Callable
from functools import partial

from tutor.coach.ladder.rivals import ANIMALS, LADDERS
from tutor.play.ladder.record import Rung
from tutor.play.rewards import Earnings, Reward, RewardKind
from tutor.ui import theme
from tutor.ui.album.stickers import reward_name, sticker
from tutor.ui.art import figures
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.page import Page


def place(page: Page, room: Rect, earnings: Earnings, visit: Callable[[Rung], None]) -> None:
    px, step = page.metrics.px, room.height // len(LADDERS)
    for game in LADDERS:
        row = take(room, "top", step - px(4), px(4))
        plank = take(row, "bottom", px(11))
        page.panel(plank.move(0, px(3)), (138, 86, 52), px(4))
        page.panel(plank, theme.WOOD, px(4))
        first, *cells = columns(row, len(ANIMALS) + 1, px(2))
        size = min(first.size)
        spot = square(size * 8 // 10, midbottom=first.move(0, -px(3)).midbottom)
        page.picture(spot, figures.emblem(game, spot.width), solid=True)
        for animal, cell in zip(ANIMALS, cells, strict=True):
            rung = Rung(game, animal)
            reward = Reward(RewardKind.TROPHY, rung.name)
            cup = sticker(reward, size, earnings.has(reward))
            page.picture(square(size, midbottom=cell.midbottom), cup, solid=True)
            page.control(reward, cell, reward_name(reward), partial(visit, rung))
