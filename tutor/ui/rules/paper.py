"""The rules on one A4 page, on white, to print and keep by a real deck."""

from tutor.rules.game import Game, Length
from tutor.ui import theme
from tutor.ui.app import App
from tutor.ui.art import figures
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Group, Panel
from tutor.ui.metrics import Metrics
from tutor.ui.page import Page
from tutor.ui.rules.boxes import boxes, grid
from tutor.ui.saving import save_picture
from tutor.ui.theme import CardStyle
from tutor.words.games import game_name, words_for
from tutor.words.language import _, ngettext, pgettext

A4, DOTS_AN_INCH = (1654, 2339), 200
_MARGIN = 90  # 11 mm, which a printer may not reach
_LARGEST_TEXT = 36  # 13 points
_BORDER = (206, 184, 148)


def paper(game: Game, players: int, round_: int, card_style: CardStyle, length: Length | None = None) -> Page:
    page = Page(Metrics(A4, card_style, on_paper=True))
    metrics, sections = page.metrics, words_for(game).rules_page(players, round_, length)
    room = metrics.window.inflate(-2 * _MARGIN, -2 * _MARGIN)
    _header(page, take(room, "top", metrics.px(110), 2 * metrics.gap), game, players)
    places = grid(room, len(sections), 2, -(-len(sections) // 2), metrics.px(14))
    for size in range(_LARGEST_TEXT, metrics.text - 1, -1):
        laid = boxes(page, sections, game, places, size)
        if all(box.fits for box in laid):
            break
    for box in laid:
        box.place(page, theme.WHITE, _BORDER)
    return page


def save(app: App, game: Game, players: int, round_: int, length: Length | None = None) -> None:
    page = paper(game, players, round_, app.metrics.card_style, length)
    sheet = Group(A4, ((Panel(A4, theme.WHITE), (0, 0)), *page.layers()), opaque=True)
    name = pgettext("file name", "Rules for {game}").format(game=game_name(game.name))
    save_picture(app, f"{name}.png", sheet, DOTS_AN_INCH, _ready)


def _ready() -> str:
    return _("The rules are ready on one page. Print it, and keep it by the game!")


def _header(page: Page, box: Rect, game: Game, players: int) -> None:
    metrics, size = page.metrics, box.height
    emblem = square(size, center=take(box, "left", size, 2 * metrics.gap).center)
    page.picture(emblem, figures.emblem(game.name, size), solid=True)
    guide = square(size, center=take(box, "right", size, metrics.gap).center)
    page.picture(guide, figures.guide("happy", size), solid=True)
    name = _("Rummy Tutor")
    sender = take(box, "right", page.measure(name, bold=True).width, metrics.gap)
    page.text(sender, name, theme.MUTED, bold=True)
    title = take(box, "top", size * 2 // 3)
    page.text(title, game_name(game.name), theme.FELT_DARK, metrics.px(54), True, "midleft")
    whom = ngettext("The rules for {count} player", "The rules for {count} players", players)
    page.text(box, whom.format(count=players), theme.MUTED, metrics.speech, anchor="topleft")
