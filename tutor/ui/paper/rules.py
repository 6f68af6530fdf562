"""The rules on one page, for the number of players and the house rules that are chosen."""

import re

import htpy as h

from tutor.rules.game import Game, Length
from tutor.ui import theme
from tutor.ui.art import icons
from tutor.ui.paper.document import Document, Part, footer
from tutor.ui.paper.printout import Printout
from tutor.ui.theme import CardStyle
from tutor.words.games import game_name, words_for
from tutor.words.language import _, ngettext, pgettext
from tutor.words.rulebook import Section

_BEFORE_AN_ITEM = re.compile(r"(?<=\.) (?=\d+: )")  # of a numbered list
_ROOM, _SMALLEST_CARD = 80, 9.5  # for cards in a box, in millimetres


def rule_sheet(
    game: Game, players: int, card_style: CardStyle, round_: int = 1, length: Length | None = None
) -> Printout:
    document = Document(card_style)
    sheet = rules_page(document, game, players, round_, length)
    title = pgettext("file name", "Rules for {game}").format(game=game_name(game.name))
    return document.printout(title, [Part(_("Print"), sheet)])


def rules_page(
    document: Document, game: Game, players: int, round_: int = 1, length: Length | None = None
) -> h.Node:
    sections = words_for(game).rules_page(players, round_, length)
    # The longer box in each row of two decides its height.
    letters = sum(max(len(each.text) for each in sections[at : at + 2]) for at in range(0, len(sections), 2))
    points = 13 if letters < 520 else 12 if letters < 720 else 11
    whom = ngettext("The rules for {count} player", "The rules for {count} players", players)
    return h.section(".sheet.full")[
        document.header(
            game_name(game.name), whom.format(count=players), game.tiles and h.p[document.art.colours()]
        ),
        h.div(".rules", style=f"--text:{points}pt")[[_box(document, section, game) for section in sections]],
        footer(),
    ]


def _box(document: Document, section: Section, game: Game) -> h.Node:
    if len(items := _BEFORE_AN_ITEM.split(section.text)) > 1:
        return h.div(".box")[h.h2[section.heading], [h.p[item] for item in items]]
    if count := sum(map(len, section.examples)):
        width = max(_SMALLEST_CARD, min(12, (_ROOM - 3 * len(section.examples)) / count - 0.6))
        pictures: h.Node = document.art.rows(section.examples, game.tiles)
    else:
        drawn = [document.drawings.picture(icons.icon(name, 24, theme.INK), "icon") for name in section.icons]
        width, pictures = 12, h.div(".rows")[drawn]
    return h.div(".box", style=f"--card:{width:.1f}mm")[
        h.h2[section.heading], h.p[document.art.words(section.text)], pictures
    ]
