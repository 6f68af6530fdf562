"""What can be chosen for a match: who plays, and the house rules."""

from dataclasses import replace
from functools import partial

from tutor.coach.advice import Strength
from tutor.play.players import names_of
from tutor.play.practice.setup import strength_label
from tutor.ui.app import App
from tutor.ui.buttons import Button, Tone
from tutor.ui.choices import Choice, ChoicesScreen, one_of
from tutor.ui.home.match_length import LengthScreen
from tutor.ui.home.setup_editor import SetupEditor
from tutor.words.games import words_for
from tutor.words.language import _, pgettext
from tutor.words.options import length_label, length_labels


class _MatchChoices(ChoicesScreen):
    def __init__(self, app: App, practice: SetupEditor) -> None:
        super().__init__(app)
        self._practice = practice


class PlayersScreen(_MatchChoices):
    def title(self) -> str:
        return _("Players")

    def choices(self) -> list[Choice]:
        setup, change = self._practice.setup, self._practice.change
        counts = {count: str(count) for count in setup.rules.players}
        how_many = one_of("count", counts, len(setup.seats), lambda count: change(setup.with_players(count)))
        kinds = {kind: strength_label(kind) if kind else _("Person") for kind in (None, *Strength)}
        names = names_of(setup.players).names
        return [
            Choice(_("How many?"), "people", how_many),
            *(
                Choice(
                    names[at], seat.player.picture, one_of(at, kinds, seat.strength, partial(self._seat, at))
                )
                for at, seat in enumerate(setup.seats)
                if at
            ),
        ]

    def _seat(self, index: int, strength: Strength | None) -> None:
        setup = self._practice.setup
        self._practice.change(setup.with_computer(index, strength) if strength else setup.with_person(index))


class HouseRulesScreen(_MatchChoices):
    def title(self) -> str:
        return _("House rules")

    def choices(self) -> list[Choice]:
        rules = self._practice.setup.rules
        choices = self._stretch(rules.last_round) if rules.last_round else [self._length()]
        for option in rules.offered:
            name, chosen = option.name, rules.options[option.name]
            words = words_for(rules).options()[name]
            values = {value: words.label(value) for value in option.values}
            buttons = one_of(name, values, chosen, partial(self._set, name))
            choices.append(Choice(words.name, "book", buttons, words.help(chosen)))
        return choices

    def _length(self) -> Choice:
        setup, change = self._practice.setup, self._practice.change
        rules = setup.rules
        labels = length_labels(rules)
        usual = one_of("length", labels, setup.length, lambda length: change(replace(setup, length=length)))
        other = Button("other-length", pgettext("length", "Other"), "pencil", self._type_length)
        if setup.length in labels:
            return Choice(_("How long?"), "clock", [*usual, other], self._practice.duration())
        meaning = f"{length_label(rules, setup.length)} · {self._practice.duration()}"
        return Choice(_("How long?"), "clock", [*usual, replace(other, tone=Tone.CHOSEN)], meaning)

    def _type_length(self) -> None:
        self.app.open(LengthScreen(self.app, self._practice))

    def _stretch(self, rounds: int) -> list[Choice]:
        """A first round after the last takes the last along, and the other way round."""
        setup, change = self._practice.setup, self._practice.change
        first, last = setup.first_round, setup.length.rounds
        numbers = {number: str(number) for number in range(1, rounds + 1)}
        starts = one_of("round", numbers, first, lambda n: change(setup.with_rounds(n, max(n, last))))
        ends = one_of("last-round", numbers, last, lambda n: change(setup.with_rounds(min(n, first), n)))
        contract = words_for(setup.rules).contract(first).capitalize()
        return [
            Choice(_("Start at round"), "play", starts, contract),
            Choice(_("Stop after round"), "clock", ends, self._practice.duration()),
        ]

    def _set(self, name: str, value: str) -> None:
        self._practice.change(self._practice.setup.with_option(name, value))
