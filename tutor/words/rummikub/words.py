"""The words of Rummikub: its options, rules page and prompts."""

from collections.abc import Iterator, Mapping

from tutor.cards.refusal import Code
from tutor.coach.rummikub.reasons import TileReason
from tutor.rules.game import State
from tutor.words.game_words import GameWords, MeldTerms, ReasonWords
from tutor.words.language import _, pgettext
from tutor.words.options import OptionWords
from tutor.words.rulebook import (
    Section,
    section,
)
from tutor.words.rummikub.reasons import nudge, sentence


class RummikubWords(GameWords):
    terms = MeldTerms.TILES
    reasons = (ReasonWords(TileReason, sentence, nudge),)

    def options(self) -> Mapping[str, OptionWords]:
        return {
            "seconds": OptionWords(
                _("Time for a turn"),
                {
                    "0": _("Think for as long as you like."),
                    None: _("After {value} seconds the table is put back, and you draw a tile."),
                },
                {"0": _("No limit"), "60": _("1 minute"), "120": _("2 minutes")},
            ),
            "opening": OptionWords(
                _("The opening turn"),
                {
                    "alone": _("You may use the table from the turn after your opening."),
                    "then-table": _("You may use the table in the same turn as you open."),
                },
                {"alone": _("Own tiles only"), "then-table": _("The table too")},
            ),
            "table-jokers": OptionWords(
                _("Jokers on the table"),
                {
                    "free": _("You may move a joker as you like, but it must stay on the table."),
                    "replace": _(
                        "To free a joker, put the tile that it stands for in its place. "
                        "Then use the joker in a new meld."
                    ),
                },
                {
                    "free": pgettext("jokers", "Move freely"),
                    "replace": pgettext("jokers", "Must be replaced"),
                },
            ),
        }

    def sections(self, players: int, round_: int) -> Iterator[Section]:
        game, strict = self.game, self.game.options["table-jokers"] == "replace"
        yield section(
            _("Your turn"),
            _("Everybody starts with 14 tiles. In your turn, play at least one tile, or draw a new one."),
            self.house_rule("seconds") if game.seconds() else "",
            icons="lay draw",
        )
        yield section(
            _("Runs"),
            _("Three or more numbers in a row, all in one colour. A run stops at 13."),
            examples="4B 5B 6B 7B",
        )
        yield section(
            _("Groups"),
            _("Three or four tiles with one number, all in different colours."),
            examples="8R 8Y 8K",
        )
        yield section(
            pgettext("sum", "Opening"),
            _("Your first melds must be worth at least 30, from your own tiles alone."),
            "9 + 10 + 11 = 30",
            examples="9R 10R 11R",
        )
        yield section(
            _("Rearranging"),
            self.house_rule("opening"),
            _("Add, split and move tiles as you like."),
            _("When you are done, every tile must be in a meld."),
            examples="3Y 4Y 5Y / 5Y 6Y 7Y",
        )
        yield section(
            _("Jokers"),
            _("A joker stands for any tile."),
            self.house_rule("table-jokers"),
            _("The tiles that lay with it must stay together.") if strict else "",
            examples="1K JO 3K",
        )
        yield section(
            pgettext("sum", "Points"),
            _("The first with an empty rack wins what the others lose: each tile its number, a joker 30."),
            _("If the pool is empty and everybody passes, the lowest rack wins."),
            tells_points=True,
        )
        yield section(_("The match"), tells_match=True)

    def play_prompt(self, state: State) -> str:
        if state.actor in state.down:
            return (
                _("Your turn. Play some tiles, or draw a new one.")
                if state.stock
                else _("Your turn. Play tiles, or pass.")
            )
        if state.stock:
            return _("Your turn. Open with melds worth at least 30 points, or draw a tile.")
        return _("Your turn. Open with melds worth at least 30 points, or pass.")

    def typed_moves(self) -> str:
        return _(
            "Moves, one a turn: draw, pass, meld 1R 2R 3R, add 4R to 1, "
            "or the whole table as you want it: table 1R 2R 3R / 7R 7B 7K."
        )

    def round_minutes(self) -> float:
        return 14

    def round_gain(self) -> float:
        return 40

    def refusals(self) -> Mapping[Code, str]:
        return {
            Code.NOT_IN_THIS_GAME: _(
                "That move belongs to another game. Here you play tiles on the table, or draw a new one."
            ),
            Code.NOT_HELD: _("You do not have {cards}. Choose from the tiles on your rack."),
        }
