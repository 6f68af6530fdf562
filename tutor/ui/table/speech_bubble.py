"""The top of a table: the guide, and her words with their pictures."""

import re
from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from tutor.cards.card import Card
from tutor.lessons.signs import Sign, Signs
from tutor.play.players import Player
from tutor.play.scene import Scene
from tutor.ui import gem_row, theme
from tutor.ui.art import characters, places, signs
from tutor.ui.art.svg import hexed, svg
from tutor.ui.geometry import Rect, Size, square, take
from tutor.ui.images import Image
from tutor.ui.page import Page

GUIDE = "guide"
_LINES = 3
_BORDERS = {"oops": theme.CORAL, "happy": theme.LEAF, "cheer": theme.SUN, "point": theme.SUN}
_NEXT_SENTENCE = re.compile(r"(?<=[^\d][.!?]) ")
_HEADING = (24, 40, 48, 235)

GuideAt = Callable[[Rect, float], Image]


def lay_out(page: Page, room: Rect, scene: Scene, guide_at: GuideAt | None = None) -> Rect:
    """Takes the top of `room`, and returns where the guide stands.

    A task that stays beside a correction takes the heading's place. Only words too long for that push
    the table down.
    """
    metrics, gap, page.speech = page.metrics, page.metrics.gap, scene.speech
    scene = scene._replace(task=scene.unsaid_task)
    if not scene.speech:
        scene = scene._replace(speech=scene.task, task="")  # shown, but not said again
    heading = gap if metrics.cramped else metrics.line
    # At the projector the cards need the room more than the table needs to stand still.
    least = (_LINES - metrics.projector) * metrics.line + gap
    least += 2 * metrics.line * metrics.upright
    size = min(least + heading, metrics.px(170 if metrics.upright else 130))
    width = room.width - size - 5 * gap
    pictures = _pictures(page, scene, least - gap, width)
    width -= pictures.size[0] + 2 * gap if pictures else 0
    task = page.measure(scene.task, width=width).height if scene.task else 0
    needed = page.measure(scene.speech, width=width).height + gap + (task or heading)
    top = take(room, "top", min(max(least + heading, needed), room.height // 2 + heading), gap)
    take(room, "top", max(0, round(metrics.size[1] * places.CLOTH_TOP) + gap // 2 - room.top))
    spot = square(size, bottomleft=(top.left, top.top + least + heading))
    take(top, "left", size, gap)
    if not task:
        title = "" if metrics.cramped else scene.title
        page.part(_heading, take(top, "top", heading), title, scene.progress, scene.counts_gems)
    if scene.speech or pictures:
        longest = max(page.measure(scene.speech, metrics.speech).width, page.measure(scene.task).width)
        longest = max(longest, 0 if pictures else 2 * least)  # never taller than it is wide
        take(top, "right", max(0, width - longest - gap))  # so that the place shows behind short words
        page.panel(top, radius=metrics.px(20), border=_BORDERS.get(scene.mood), shadow=True)
        tail = square(2 * gap, midright=(top.left + metrics.px(5), spot.bottom - least * 3 // 5))
        page.picture(tail, _tail(tail.size))
        _words(page, top.inflate(-4 * gap, -gap), scene, pictures, task)
    if guide_at:
        page.animated(spot, partial(guide_at, spot), solid=True, owner=GUIDE)
    else:
        page.picture(spot, characters.guide(scene.mood, size), solid=True, owner=GUIDE)
    return spot


def _pictures(page: Page, scene: Scene, height: int, width: int) -> Image | None:
    """They get at most two fifths of the bubble. Only the youngest need them where room is short."""
    player = _other_who_plays(scene)
    if not (scene.signs or player) or (page.metrics.cramped and not scene.simple):
        return None
    height -= page.metrics.px(4)
    if player:
        return characters.portrait(player.picture, height, characters.Expression.THINK, hat=player.hat)
    most = width * (2 if scene.simple and not page.metrics.cramped else 1.3) / 5
    return signs.within(_with_the_real_discard(scene), (int(most), height), page.metrics.card_style)


def _other_who_plays(scene: Scene) -> Player | None:
    """The one that the youngest are waiting for, while the words have no picture of their own."""
    state = scene.state
    if not (scene.simple and state) or scene.signs or state.over or state.actor == scene.seat:
        return None
    return scene.players[state.actor]


def _with_the_real_discard(scene: Scene) -> Signs:
    top = scene.state.discard[:1] if scene.state else ()
    shown: Signs = ()
    for sign, following in zip_longest(scene.signs, scene.signs[1:]):
        shown += (sign, *top) if sign is Sign.TAKE and not isinstance(following, Card) else (sign,)
    return shown


def _words(page: Page, box: Rect, scene: Scene, pictures: Image | None, task_height: int) -> None:
    if pictures:
        place = take(box, "left", pictures.size[0], 2 * page.metrics.gap)
        page.picture(Rect(0, 0, *pictures.size).move_to(center=place.center), pictures, solid=True)
    if task_height:
        task_height = min(task_height, box.height // 2 + page.metrics.gap)
        both = task_height + page.measure(scene.speech, page.metrics.speech, width=box.width).height
        box = box.inflate(0, min(0, both - box.height))
        task = take(box, "top", task_height)
        page.text(task, scene.task, theme.MUTED, anchor="midleft", trim=True)
    page.text(box, _by_sentences(page, scene.speech, box), size=page.metrics.speech, anchor="midleft")


def _by_sentences(page: Page, speech: str, box: Rect) -> str:
    """With its lines broken only between sentences, if that fits. It is easier for a new reader."""
    size = page.metrics.speech
    first, *others = _NEXT_SENTENCE.split(speech)
    lines = [first]
    for sentence in others:
        if page.measure(longer := f"{lines[-1]} {sentence}", size).width <= box.width:
            lines[-1] = longer
        else:
            lines.append(sentence)
    broken = "\n".join(lines)
    whole = page.measure(broken, size)
    return broken if whole.width <= box.width and whole.height <= box.height else speech


def _heading(page: Page, box: Rect, title: str, progress: tuple[int, int] | None, gems: bool) -> None:
    metrics, gap = page.metrics, page.metrics.gap
    box = box.inflate(-2 * gap, 0).move(0, -metrics.px(3))
    if progress and gems and not metrics.cramped:
        track = take(box, "right", (progress[1] + 1) * box.height + 2 * gap, gap)
        page.panel(track, _HEADING, track.height)
        gem_row.towards_a_star(page, track.inflate(-2 * gap, -metrics.px(4)), *progress)
    elif progress and progress[1] > 1:
        done, steps = progress
        track = take(box, "right", min(box.width // (3 if title else 1), steps * metrics.px(30)), gap)
        track = track.inflate(0, min(0, metrics.px(20) - track.height))
        page.panel(track, _HEADING)
        inside = track.inflate(-track.height // 2, -track.height // 2)
        each = inside.width / steps
        for step in range(steps):
            dash = Rect(
                int(inside.left + step * each), inside.top, max(2, int(each) - metrics.px(3)), inside.height
            )
            page.panel(dash, theme.SUN if step < done else (255, 255, 255, 70))
    if title:
        plate = take(box, "left", min(box.width, page.measure(title, bold=True).width + 2 * gap))
        page.panel(plate, _HEADING)
        page.text(plate.inflate(-2 * gap, 0), title, theme.WHITE, bold=True, trim=True)


def _tail(size: Size) -> Image:
    return svg(f'<path d="M0 6 10 0V10Z" fill="{hexed(theme.PAPER)}"/>', size, (10, 10))
