"""A score sheet to fill in by hand, with what the game counts."""

import htpy as h

from tutor.rules.game import Game, Length
from tutor.ui.art.svg import drawing
from tutor.ui.paper.document import Document, Part, footer, write_on
from tutor.ui.paper.printout import Printout
from tutor.ui.theme import CardStyle
from tutor.words.games import game_name, words_for
from tutor.words.language import _, pgettext
from tutor.words.markup import chips

_FEWEST_ROWS, _MOST_ROWS = 10, 15


def score_sheet(
    game: Game, players: int, card_style: CardStyle, first_round: int = 1, length: Length | None = None
) -> Printout:
    document, length = Document(card_style), length or game.lengths[0]
    name, words = game_name(game.name), words_for(game)
    scoring = (each for each in words.rules_page(players, first_round, length) if each.tells_score)
    told = [
        " ".join((each.text, *map(chips, each.examples if each.tells_points else ()))) for each in scoring
    ]
    sheet = h.section(".sheet.full")[
        document.header(name, _("Score sheet"), write_on(_("Date:"))),
        [_table(document, game, players, rounds) for rounds in _matches(game, first_round, length)],
        h.div(".box.small")[
            not game.has_points and h.p[_("Whoever wins the round colours a star.")],
            [h.p[document.art.words(text)] for text in told],
        ],
        footer(),
    ]
    return document.printout(_("Score sheet - {game}").format(game=name), [Part(_("Print"), sheet)])


def _matches(game: Game, first: int, length: Length) -> list[range]:
    """The rounds of each table on the page. Short matches get several tables."""
    if not length.rounds:
        return [range(1, _FEWEST_ROWS + 3)]
    rounds = range(first, min(length.rounds, first + _MOST_ROWS - 1) + 1)
    return [rounds] * max(1, min(3, _FEWEST_ROWS // (len(rounds) + (2 if game.has_contracts else 0))))


def _table(document: Document, game: Game, players: int, rounds: range) -> h.Node:
    parts = [_("Points"), pgettext("score sheet", "Sum")] if game.has_points else []
    span, seats = max(1, len(parts)), range(players)
    star = h.svg(viewBox="0 0 100 100")[document.drawings.use(drawing("suit-K"))]
    cells = [h.td(".first"), h.td] if parts else h.td(".first")[star]

    def total(label: str) -> h.Node:
        return h.tr(".total")[h.th[label], [h.td(".first", colspan=span)] * players]

    rows = [
        h.tr[
            h.th[number, game.has_contracts and h.small[words_for(game).contract(number)]], [cells] * players
        ]
        for number in rounds
    ]
    bonus = game.match_bonuses and total(pgettext("score sheet", "Bonus"))
    return h.div(".scores")[
        h.table[
            h.colgroup[h.col(style=f"width:{30 if game.has_contracts else 20}mm")],
            h.thead[
                h.tr[
                    h.th(rowspan=span)[pgettext("score sheet", "Round")],
                    [h.th(".first.name", colspan=span)[_("Name:")] for _seat in seats],
                ],
                bool(parts) and h.tr[[(h.th(".first")[parts[0]], h.th[parts[1]]) for _seat in seats]],
            ],
            h.tbody[rows, bonus, total(pgettext("score sheet", "In all"))],
        ]
    ]
