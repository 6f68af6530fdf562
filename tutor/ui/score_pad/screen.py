"""The score pad, lying on the game's table. A line is tapped to write it, see its working or correct it."""

from collections.abc import Callable
from functools import partial

from tutor.play.players import Player
from tutor.play.score_pad.pad import Pad
from tutor.play.score_pad.speech import scene_of
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button, Tone
from tutor.ui.children.editor import PlayerEditor
from tutor.ui.dialogs import Dialog, close_button, confirm, menu
from tutor.ui.images import Frame
from tutor.ui.page import Action, Page
from tutor.ui.rules.screen import RulesScreen
from tutor.ui.score_pad import sheet
from tutor.ui.score_pad.open_pad import OpenPad
from tutor.ui.score_pad.round_screen import RoundScreen
from tutor.ui.table import bars, effects, speech_bubble
from tutor.words.language import _
from tutor.words.round_result import working


class PadScreen(Screen):
    """`new_match` opens the set-up for the next match. `house_rules` makes the screen for changing those."""

    def __init__(
        self, app: App, pad: Pad, new_match: Action, house_rules: Callable[[OpenPad], Screen]
    ) -> None:
        super().__init__(app)
        self.open_pad = OpenPad(app.store, pad)
        self._new_match, self._house_rules = new_match, house_rules
        self._last_shown: int | None = None
        self._cheered_for = pad.winners
        self._cheered_at: float | None = None

    @property
    def pad(self) -> Pad:
        return self.open_pad.pad

    def lay_out(self, page: Page) -> None:
        app, pad = self.app, self.pad
        room = bars.background(page, pad.game.name)
        page.control("repeat", speech_bubble.lay_out(page, room, scene_of(pad)), _("Repeat"), app.say_again)
        always = [
            Button("back", _("Back"), "back", self.back),
            Button("undo", _("Undo"), "undo", self.open_pad.undo if self.open_pad.can_undo else None),
            Button("rules", _("Rules"), "book", self._rules),
            Button("more", _("More"), "list", partial(menu, app, self._more)),
        ]
        if pad.coming and not pad.is_full:
            write = partial(self._write, len(pad.ends))
            action = Button("write", _("The round is over"), "pencil", write, Tone.PRIMARY)
        else:
            action = Button("new", _("New match"), "deal", self._new_match, Tone.GO)
        bars.toolbar(page, room, always, [], [action])
        in_toolbar = len(page.controls)
        sheet.lay_out(page, room, pad, self._last_shown, sheet.Taps(self._player, self._line, self._scroll))
        page.controls[:] = page.controls[in_toolbar:] + page.controls[:in_toolbar]
        page.default = "write" if action.key == "write" else None

    def update(self) -> bool:
        if (winners := self.pad.winners) != self._cheered_for:
            self._cheered_for, self._cheered_at = winners, self.app.clock() if winners else None
            if winners:
                self.app.play_sound("win")
        return bool(self.above())

    def above(self) -> Frame:
        if self._cheered_at is None or self.app.store.settings.less_motion:
            return []
        return effects.confetti(self.app.clock() - self._cheered_at, self.app.metrics)

    def _scroll(self, last_shown: int) -> None:
        self._last_shown = last_shown

    def _write(self, index: int) -> None:
        if index == len(self.pad.entries):
            self._last_shown = None
        self.app.open(RoundScreen(self.app, self.open_pad, index))

    def _line(self, index: int) -> None:
        pad = self.pad
        if index == len(pad.entries):
            self._write(index)
            return
        counts = index < len(pad.ends)

        def words() -> str:
            if not counts:
                return _("After a correction, the match ended before this round. So it does not count.")
            return "\n".join(working(pad.ends[index], pad.names))

        def buttons() -> list[Button]:
            correct = Button("correct", _("Correct it"), "pencil", partial(self._write, index))
            erase = Button(
                "erase", _("Erase the round"), "trash", partial(self.open_pad.write, pad.erasing(index))
            )
            return [close_button(_("OK"), "check"), *[correct] * counts, erase]

        self.app.open(Dialog(self.app, words, buttons))

    def _player(self, seat: int) -> None:
        app, pad, write = self.app, self.pad, self.open_pad.write

        def rename(player: Player) -> None:
            write(pad.seating(seat, player))

        def buttons() -> list[Button]:
            if pad.game.tiles:
                label, dealer = _("{name} begins"), seat - 1
            else:
                label, dealer = _("{name} deals"), seat
            deal = Button(
                "deal", label.format(name=pad.names[seat]), "deal", partial(write, pad.dealt_by(dealer))
            )
            editor = PlayerEditor(app, pad.players[seat], rename)
            edit = Button("edit", _("Name and picture"), "pencil", partial(app.open, editor))
            return [deal, edit] if pad.coming else [edit]

        menu(app, buttons)

    def _rules(self) -> None:
        pad = self.pad
        state = pad.coming or pad.ends[-1]
        self.app.open(RulesScreen(self.app, pad.game, len(pad.players), state.round, state.length))

    def _more(self) -> list[Button]:
        app = self.app

        def yes() -> Button:
            return Button("delete", _("Throw it away"), "trash", self._delete, Tone.DANGER)

        ask = partial(confirm, app, lambda: _("Throw away this sheet, with its names and points?"), yes)
        return [
            Button("new", _("New match"), "deal", self._new_match),
            Button(
                "house-rules", _("House rules"), "book", lambda: app.open(self._house_rules(self.open_pad))
            ),
            Button("throw-away", _("Throw away the sheet"), "trash", ask),
            app.language_button(),
        ]

    def _delete(self) -> None:
        self.app.store.delete_score_pad(self.pad.game.name)
        self.app.close()
