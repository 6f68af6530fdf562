"""The animal that is looked at: its face, its style in words and pictures, and what the guide says."""

from functools import partial

from tutor.play.ladder import speech
from tutor.play.ladder.record import LadderRecord, Rung, Score, animal_at
from tutor.play.ladder.styles import StyleWords
from tutor.play.players import Player
from tutor.ui import theme
from tutor.ui.art import figures, shapes, signs
from tutor.ui.art.animals import ANIMALS
from tutor.ui.art.svg import mixed
from tutor.ui.geometry import Rect, square, take
from tutor.ui.home.course_map import living_portrait
from tutor.ui.images import Panel, Transformed, stacked
from tutor.ui.page import Action, Page
from tutor.words.language import _

RIVAL = "rival"


def place(page: Page, room: Rect, record: LadderRecord, rung: Rung, child: Player, greet: Action) -> None:
    """Words get their room first, then the face, and then the style's pictures."""
    metrics, gap, style = page.metrics, page.metrics.gap, speech.style_at(rung)
    _guide(page, room, speech.guidance(record, rung), is_a_tip=speech.needs_a_tip(record, rung))
    red, green, blue = mixed(tuple(bytes.fromhex(ANIMALS[rung.animal].backdrop[1:])), theme.PAPER, 0.45)
    page.panel(room, (red, green, blue), metrics.px(24))
    inside = room.inflate(-3 * gap, -3 * gap)
    heading = metrics.px(50) + max(metrics.line, metrics.px(40))
    is_tall = inside.height > inside.width * 85 // 100 and inside.height > 12 * metrics.line
    if is_tall:
        size = min(inside.width * 2 // 3, (inside.height - heading) * 2 // 5)
        face = square(size, center=take(inside, "top", size, gap // 2).center)
        caption, bubble = take(inside, "top", heading, 2 * gap), inside
    else:
        size = min(inside.height - heading - gap // 2, inside.width * 32 // 100)
        left = take(inside, "left", inside.width * 34 // 100, 2 * gap)
        left = left.inflate(0, size + heading - left.height)
        face = square(size, center=take(left, "top", size).center)
        caption, bubble = left, inside
    page.picture(face, shapes.disc(size + metrics.px(8), theme.WHITE), owner=RIVAL)
    page.animated(face, partial(living_portrait, animal_at(rung), size), solid=True, owner=RIVAL)
    page.control(RIVAL, face, animal_at(rung).name, greet)
    name = take(caption, "top", metrics.px(50))
    page.text(name, animal_at(rung).name, theme.INK, metrics.title, bold=True)
    _score(page, caption, record.score(rung), child, rung)

    _bubble(page, bubble, style, is_tall)


def _bubble(page: Page, bubble: Rect, style: StyleWords, is_below: bool) -> None:
    metrics, gap, about = page.metrics, page.metrics.gap, _(style.about)
    width = bubble.width - 3 * gap
    words = page.measure(about, metrics.speech, width=width).height
    height = min(metrics.px(84), bubble.height - words - 3 * gap)
    if height < metrics.px(44):
        words = page.measure(about, width=width).height
        height = min(metrics.px(84), bubble.height - words - 3 * gap)
    height = height if height >= metrics.px(36) else 0
    bubble = bubble.inflate(0, min(0, words + height + 5 * gap - bubble.height))
    corner = Panel((2 * gap, 2 * gap), theme.WHITE, metrics.px(2))
    tail = stacked(Panel((3 * gap, 3 * gap), None), Transformed(corner.size, corner, 45))
    tip = bubble.midtop if is_below else (bubble.left, bubble.top + bubble.height // 3)
    page.picture(square(3 * gap, center=tip), tail)
    page.panel(bubble, theme.WHITE, metrics.px(22))
    inside = bubble.inflate(-3 * gap, -2 * gap)
    if height:
        row = take(inside, "bottom", height, gap)
        natural = signs.in_a_row(style.signs, height, metrics.card_style).size[0]
        picture = signs.in_a_row(style.signs, min(height, height * width // natural), metrics.card_style)
        page.picture(Rect(0, 0, *picture.size).move_to(center=row.center), picture, solid=True)
    page.text(inside, about, size=metrics.speech)


def _score(page: Page, row: Rect, score: Score, child: Player, rung: Rung) -> None:
    """Between the two faces, so that it is plain whose number is whose."""
    text, gap = speech.score_text(score), page.metrics.gap // 2
    width = page.measure(text, page.metrics.speech, bold=True).width + gap
    size = min(row.height, (row.width - width) // 2 - gap)
    if size >= page.metrics.text:
        row = row.inflate(width + 2 * (size + gap) - row.width, 0)
        for side, picture in (("left", child.picture), ("right", rung.animal)):
            spot = square(size, center=take(row, side, size, gap).center)
            page.picture(spot, figures.face(picture, size), solid=True)
    page.text(row, text, theme.INK, page.metrics.speech, bold=True, trim=True)


def _guide(page: Page, room: Rect, words: str, is_a_tip: bool) -> None:
    """Takes its strip off the top of `room`. The strip is equally high for all that she says."""
    metrics = page.metrics
    size = metrics.px(84)
    lines = 2 if room.width - size > 26 * metrics.text else 3 if room.width - size > 18 * metrics.text else 4
    strip = take(room, "top", max(size, lines * metrics.line), metrics.gap)
    spot = square(size, center=take(strip, "left", size, metrics.gap).center)
    page.picture(spot, figures.guide("point" if is_a_tip else "talk", size), solid=True)
    page.text(strip, words, size=metrics.speech, anchor="midleft")
