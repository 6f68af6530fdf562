"""Choosing a game to print for: its worksheet, its rules or its score sheet."""

import random
from abc import abstractmethod
from dataclasses import replace
from functools import partial

from tutor.play.practice.setup import Setup
from tutor.rules.games import GAMES
from tutor.rules.position import read_game
from tutor.ui.adults.rows import ListRow, ListScreen, place_lead
from tutor.ui.app import App
from tutor.ui.art import figures
from tutor.ui.buttons import Button, Tone
from tutor.ui.choices import Choice, ChoicesScreen, one_of
from tutor.ui.menu_page import menu_page
from tutor.ui.page import Page
from tutor.ui.paper.printout import Making
from tutor.ui.paper.saving import make
from tutor.words.games import game_name, words_for
from tutor.words.language import _
from tutor.words.options import length_labels


class _GameChoices(ChoicesScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.setup = Setup.for_a_group(next(iter(GAMES)))

    @abstractmethod
    def making(self) -> Making: ...

    def action(self) -> Button:
        return Button(
            "make", _("Make the page"), "print", lambda: make(self.app, self.making()), Tone.PRIMARY
        )

    def _game_choice(self) -> Choice:
        names = {name: game_name(name) for name in GAMES}
        buttons = one_of("game", names, self.setup.game, lambda name: self._change(Setup.for_a_group(name)))
        return Choice(_("Which game?"), "cards", buttons)

    def match_choices(self) -> list[Choice]:
        """The game and the players come first, since the rest can stay as usual."""
        setup, rules = self.setup, self.setup.rules
        counts = {count: str(count) for count in rules.players}
        players = one_of(
            "count", counts, len(setup.seats), lambda count: self._change(setup.with_players(count))
        )
        choices = [self._game_choice(), Choice(_("How many players?"), "people", players)]
        if len(rules.lengths) > 1:
            labels = length_labels(rules)
            lengths = one_of(
                "length", labels, setup.length, lambda each: self._change(replace(setup, length=each))
            )
            choices.append(Choice(_("How long?"), "clock", lengths))
        return choices

    def house_rules(self) -> list[Choice]:
        rules, choices = self.setup.rules, []
        for option in rules.offered:
            words, chosen = words_for(rules).options()[option.name], rules.options[option.name]
            labels = {value: words.label(value) for value in option.values}
            buttons = one_of(option.name, labels, chosen, partial(self._set, option.name))
            choices.append(Choice(words.name, "book", buttons, words.help(chosen)))
        return choices

    def _set(self, name: str, value: str) -> None:
        self._change(self.setup.with_option(name, value))

    def _change(self, setup: Setup) -> None:
        self.setup = setup


class GameSheetScreen(ListScreen):
    def lay_out(self, page: Page) -> None:
        room = menu_page(page, self.app, _("Tasks for a game"))
        place_lead(page, room, _("You get one sheet with new cards each time, and its answer key."))
        rows = [
            ListRow(name, partial(figures.emblem, name), game_name(name), opens=partial(self._make, name))
            for name in GAMES
        ]
        self.list_rows(page, room, rows)

    def _make(self, name: str) -> None:
        def work() -> Making:
            from tutor.ui.paper.making import SHEETS, for_game

            yield
            seed = random.randrange(1, SHEETS)
            return (yield from for_game(read_game(name), seed, self.app.metrics.card_style))

        make(self.app, work())


class RuleSheetScreen(_GameChoices):
    def title(self) -> str:
        return _("Rules")

    def choices(self) -> list[Choice]:
        return [*self.match_choices(), *self.house_rules()]

    def making(self) -> Making:
        from tutor.ui.paper.rules import rule_sheet

        yield
        setup = self.setup
        return rule_sheet(setup.rules, len(setup.seats), self.app.metrics.card_style, length=setup.length)


class ScoreSheetScreen(_GameChoices):
    def title(self) -> str:
        return _("Score sheet")

    def choices(self) -> list[Choice]:
        return self.match_choices()

    def making(self) -> Making:
        from tutor.ui.paper.scores import score_sheet

        yield
        setup = self.setup
        return score_sheet(setup.rules, len(setup.seats), self.app.metrics.card_style, length=setup.length)
