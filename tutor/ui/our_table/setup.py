"""What is chosen for our table: the game, its house rules, the players, and how far they have come."""

from functools import partial

from tutor.play.our_table.session import OurTable
from tutor.play.players import names_of
from tutor.rules.game import Game
from tutor.ui.app import App
from tutor.ui.choices import Choice, ChoicesScreen, one_of
from tutor.words.games import words_for
from tutor.words.language import _


def down_questions(game: Game) -> tuple[str, str]:
    """To the first seat, and about another."""
    if game.opening:
        return _("Have you opened?"), _("Has {name} opened?")
    return _("Have you laid down?"), _("Has {name} laid down?")


class SetupScreen(ChoicesScreen):
    def __init__(self, app: App, table: OurTable) -> None:
        super().__init__(app)
        self._table = table

    def title(self) -> str:
        return _("House rules")

    def choices(self) -> list[Choice]:
        table, layout = self._table, self._table.layout
        game, choices = layout.game, []
        if game.last_round:
            rounds = {number: str(number) for number in range(1, game.last_round + 1)}
            needed = _("You need {contract} to lay down.").format(
                contract=words_for(game).contract(layout.round)
            )
            buttons = one_of("round", rounds, layout.round, table.choose_round)
            choices.append(Choice(_("Which round?"), "clock", buttons, needed if game.has_contracts else ""))
        for option in game.offered:
            name, chosen = option.name, game.options[option.name]
            words = words_for(game).options()[name]
            values = {value: words.label(value) for value in option.values}
            buttons = one_of(name, values, chosen, partial(table.choose_option, name))
            choices.append(Choice(words.name, "book", buttons, words.help(chosen)))
        if len(game.players) > 1:
            counts = {count: str(count) for count in game.players}
            choices.append(
                Choice(_("Players"), "people", one_of("seats", counts, len(layout.hands), table.choose_seats))
            )
        return choices + (self._who_is_down() if layout.asks_down else [])

    def _who_is_down(self) -> list[Choice]:
        layout, players = self._table.layout, self._table.scene().players
        names, choices = names_of(players), []
        yours, theirs = down_questions(layout.game)
        for seat, player in enumerate(players):
            answers = {False: _("No"), True: _("Yes")}
            buttons = one_of(("down", seat), answers, seat in layout.down, partial(self._set_down, seat))
            choices.append(
                Choice(theirs.format(name=names[seat]) if seat else yours, player.picture, buttons)
            )
        return choices

    def _set_down(self, seat: int, down: bool) -> None:
        if down != (seat in self._table.layout.down):
            self._table.toggle_down(seat)
