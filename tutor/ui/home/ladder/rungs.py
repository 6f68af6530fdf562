"""The ladder itself: the child's animal on it, and beside each rung a rival, the score and the trophy."""

from collections.abc import Callable
from functools import partial

from tutor.coach.ladder.rivals import ANIMALS
from tutor.play.ladder import speech
from tutor.play.ladder.record import LadderRecord, Rung, animal_at
from tutor.play.players import Player
from tutor.play.rewards import Reward, RewardKind
from tutor.ui import theme
from tutor.ui.album.stickers import sticker
from tutor.ui.art import characters, shapes
from tutor.ui.art.characters import Expression
from tutor.ui.buttons import Tone
from tutor.ui.children.tile import tile
from tutor.ui.geometry import Rect, square, take
from tutor.ui.home.course_map import living_portrait
from tutor.ui.page import Page

CLIMBER = "climber"
_RAIL, _STEP = (138, 86, 52), (214, 158, 98)


def height_on(record: LadderRecord, game: str) -> int:
    """The rung that the child stands on, from 0: that of the next rival, or the top."""
    coming = record.next_in(game)
    return ANIMALS.index(coming.animal) if coming else len(ANIMALS) - 1


def place(
    page: Page, room: Rect, record: LadderRecord, chosen: Rung, child: Player, choose: Callable[[Rung], None]
) -> int:
    """Returns the distance between two rungs."""
    px, game = page.metrics.px, chosen.game
    step = room.height // len(ANIMALS)
    frame = take(room, "left", min(step + px(22), room.width // 4), page.metrics.gap)
    rows = [take(room, "bottom", step) for _animal in ANIMALS]
    for bottom in (row.bottom - up for row in rows for up in (0, step // 2)):
        bar = Rect(frame.left, bottom - px(14), frame.width, px(8))
        page.panel(bar.move(0, px(3)), _RAIL)
        page.panel(bar, _STEP)
    for left in (frame.left + px(3), frame.right - px(13)):
        page.panel(Rect(left, frame.top, px(10), frame.height + px(8)), _RAIL)
    size = min(step - px(8), frame.width - px(14))
    spot = square(size, midbottom=(frame.centerx, rows[height_on(record, game)].bottom - px(11)))
    page.picture(spot, shapes.disc(size + px(6), theme.WHITE), owner=CLIMBER)
    if record.next_in(game):
        page.animated(spot, partial(living_portrait, child, size, gaze=(1, 0)), owner=CLIMBER)
    else:
        cheering = characters.portrait(child.picture, size, Expression.CHEER, hat=child.hat)
        page.picture(spot, cheering, owner=CLIMBER)
    for animal, row in zip(ANIMALS, rows, strict=True):
        rung = Rung(game, animal)
        box = row.inflate(0, max(-px(8), page.metrics.button - row.height))
        _rival(page, box, record, rung, rung == chosen, partial(choose, rung))
    return step


def _rival(
    page: Page, box: Rect, record: LadderRecord, rung: Rung, is_chosen: bool, choose: Callable[[], None]
) -> None:
    metrics, name, score = page.metrics, animal_at(rung).name, record.score(rung)
    tone = Tone.CHOSEN if is_chosen else Tone.PLAIN
    label = f"{name}. {speech.score_speech(score)}" if any(score) else name
    inside = tile(page, rung, box, label, choose, tone).inflate(-metrics.gap, -metrics.px(6))
    size = min(inside.height, inside.width // 4)
    spot = square(size, center=take(inside, "left", size, metrics.gap).center)
    page.picture(spot, characters.portrait(rung.animal, size), solid=True, owner=rung)
    spot = square(size, center=take(inside, "right", size, metrics.gap // 2).center)
    cup = sticker(Reward(RewardKind.TROPHY, rung.name), size, earned=score.won > 0)
    page.picture(spot, cup, solid=True, owner=rung)
    if any(score):
        result = speech.score_text(score)
        width = page.measure(result).width + metrics.gap
        if inside.height >= 2 * metrics.line:
            inside = inside.inflate(0, 2 * metrics.line - inside.height)
            page.text(take(inside, "bottom", metrics.line), result, anchor="midleft", trim=True, owner=rung)
        elif width + page.measure(name, bold=True).width <= inside.width:
            page.text(take(inside, "right", width), result, owner=rung)
    page.text(inside, name, bold=True, anchor="midleft", owner=rung)
