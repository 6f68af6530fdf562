"""Our table: pick any cards from the deck, lay them out, and ask the guide about them."""

from functools import partial

from tutor.cards.card import Card
from tutor.play.our_table.layout import PlaceKind
from tutor.play.our_table.session import ABOUT_THE_TURN, OurTable
from tutor.play.record import Record
from tutor.play.scene import Mood, Scene
from tutor.ui.app import App, Screen
from tutor.ui.buttons import Button, Tone
from tutor.ui.dialogs import Dialog, menu
from tutor.ui.geometry import Point, Rect, take
from tutor.ui.images import Frame
from tutor.ui.our_table import deck, places
from tutor.ui.our_table.animator import OurTableAnimator
from tutor.ui.our_table.card_places import DECK, CardPlaces, Laid
from tutor.ui.our_table.games import GamesScreen
from tutor.ui.our_table.result import ResultScreen, UseResult
from tutor.ui.our_table.saving import save
from tutor.ui.our_table.setup import down_questions
from tutor.ui.page import Action, Control, Page
from tutor.ui.table import bars, speech_bubble
from tutor.ui.table.screen import TableScreen
from tutor.ui.table.sprites import Placed
from tutor.words.language import _
from tutor.words.round_result import who_ended

_SOUNDS = {Mood.OOPS: "oops", Mood.HAPPY: "right"}


class OurTableScreen(Screen):
    """Where the text is too large for both, the deck and the questions take turns in one place."""

    def __init__(
        self,
        app: App,
        game: str = "basic",
        table: OurTable | None = None,
        use_result: UseResult | None = None,
    ) -> None:
        """With `use_result` it counts a round for a score pad. Otherwise, what was left on it is back."""
        super().__init__(app)
        self.table = table or _left_earlier(app) or OurTable(game, app.learner)
        self._use_result = use_result
        if not table:
            app.our_table = self.table
        self._animator = OurTableAnimator(app)
        self._asking = False
        self._heard = self.table.layout

    @property
    def board(self) -> CardPlaces:
        return self._animator.board

    def lay_out(self, page: Page) -> None:
        metrics, scene = page.metrics, self.table.scene()
        board, room = CardPlaces(page, self.table, self.table.marks()), bars.background(page)
        speech_bubble.lay_out(page, room, scene)
        actions = [self._turn_over()] if metrics.cramped else [] if self._use_result else [self._play_on()]
        always, if_room = self._always(metrics.cramped), self._if_room(metrics.cramped)
        bars.toolbar(page, room, always, if_room, actions, self._more)
        in_toolbar = len(page.controls)
        if metrics.cramped and self._asking:
            board.deck_area = self._questions(page, room, scene, "bottom", across=2)
            dock = Rect(*board.deck_area.center, 2, 2)
            board.in_deck = [Placed(card, DECK, dock, buried=True) for card in self.table.left()]
        else:
            deck.lay_out(board, take(room, "bottom", deck.height(board, room), metrics.gap), room)
        if not metrics.cramped:
            count = len(scene.commands)
            self._questions(page, room, scene, "top", across=-(-count // 2) if metrics.upright else count)
        places.lay_out(board, room, scene.players, self._open_seat(scene))
        # Tab goes through the cards before the toolbar.
        page.controls[:] = page.controls[in_toolbar:] + page.controls[:in_toolbar]
        self._animator.set(board)

    def _questions(self, page: Page, room: Rect, scene: Scene, side: str, across: int) -> Rect:
        """Takes a side of `room`, and returns it."""
        metrics, gap = page.metrics, page.metrics.gap
        buttons = [
            Button(("ask", each.name), each.label, each.icon, partial(self._ask, each.name))
            for each in scene.commands
        ]
        across = min(across, len(buttons))
        lines = [buttons[start : start + across] for start in range(0, len(buttons), across)]
        widths = [max(button.width(page) for button in buttons[column::across]) for column in range(across)]
        spare = (room.width + gap - sum(widths)) // across - gap
        height = max(metrics.button, (spare < 0) * 2 * metrics.line + gap)
        area = take(room, side, len(lines) * (height + gap) - gap, gap)
        left = area.copy()
        for line in lines:
            row = take(left, "top", height, gap)
            for button, width in zip(line, widths, strict=False):
                button.place(page, take(row, "left", width + spare, gap))
        return area

    def _open_seat(self, scene: Scene) -> int:
        hands, target = self.table.layout.hands, self.table.target
        if scene.sum and scene.sum.seat:
            return scene.sum.seat
        if target.spot is PlaceKind.HAND and target.index:
            return target.index
        return 1 if len(hands) == 2 and hands[1] else 0

    # The toolbar.

    def _always(self, cramped: bool) -> list[Button]:
        app, table = self.app, self.table
        choose = Button("game", _("Choose game"), "cards", lambda: app.open(GamesScreen(app, table)))
        return [
            Button("back", _("Back"), "back", self.back),
            Button("undo", _("Undo"), "undo", table.undo if table.scene().can_undo else None),
            *[app.language_button()] * (cramped or bool(self._use_result)),
            *[choose] * (not self._use_result),
        ]

    def _if_room(self, cramped: bool) -> list[Button]:
        table, layout = self.table, self.table.layout
        clear = Button("clear", _("Clear the table"), "erase", None if layout.is_empty else self._clear)
        if self._use_result:
            return [clear]
        buttons = [self._play_on()] if cramped else []
        if layout.asks_down:
            if layout.game.opening:
                labels = _("I have opened"), _("I have not opened")
            else:
                labels = _("I have laid down"), _("I have not laid down")
            buttons.append(_switch("down", 0 in layout.down, labels, partial(table.toggle_down, 0)))
        if layout.game.has_discards:
            labels = _("I have drawn"), _("I have not drawn")
            buttons.append(_switch("drawn", layout.drawn, labels, partial(table.command, "drawn")))
        buttons += [
            *[self.app.language_button()] * (not cramped),  # after the switches, which change the answers
            clear,
            Button("save", _("Save as a lesson"), "save", partial(self._knowing_down, self._save)),
        ]
        if self.app.voice.on:
            buttons.append(Button("repeat", _("Repeat"), "speak", self.app.say_again))
        return buttons

    def _more(self, hidden: list[Button]) -> Button:
        keys = {button.key for button in hidden}

        def buttons() -> list[Button]:
            return [button for button in self._if_room(self.app.metrics.cramped) if button.key in keys]

        return Button("more", _("More"), "list", partial(menu, self.app, buttons))

    def _turn_over(self) -> Button:
        def turn() -> None:
            self._asking = not self._asking

        if not self._asking:
            return Button("turn-over", _("Ask"), "question", turn, Tone.PRIMARY)
        return Button(
            "turn-over", _("Pick tiles") if self.table.layout.game.tiles else _("Pick cards"), "plus", turn
        )

    def _play_on(self) -> Button:
        def play() -> None:
            # Chosen cards are no part of a child's progress, and must not replace a saved match.
            if session := self.table.play_on(Record()):
                self.app.open(TableScreen(self.app, session))
            else:
                self._answered()

        return Button("play-on", _("Play on"), "play", partial(self._knowing_down, play))

    def _clear(self) -> None:
        self.table.command("clear")
        self._asking = False

    def _save(self) -> None:
        if state := self.table.state():
            save(self.app, state)
        else:
            self._answered()

    def _ask(self, question: str) -> None:
        def ask() -> None:
            self.table.command(question)
            if self.table.showdowns:
                self._show_who_won()
            else:
                self._answered()

        if question in ABOUT_THE_TURN:
            self._knowing_down(ask)
        else:
            ask()

    def _show_who_won(self) -> None:
        """First asks who ended the round, if more than one player can have."""
        app, table = self.app, self.table
        if len(table.showdowns) == 1:
            app.play_sound("right")
            app.open(ResultScreen(app, table, table.showdowns[0], self._use_result))
            return
        seats = [each.ender for each in table.showdowns if each.ender is not None]

        def answer(seat: int) -> None:
            table.tell_ender(seat)
            self._show_who_won()

        def buttons() -> list[Button]:
            names = table.names()
            return [
                Button(("ender", at), names[at], table.players[at].picture, partial(answer, at))
                for at in seats
            ]

        app.open(Dialog(app, lambda: who_ended(table.layout.game), buttons, "ask"))

    def _knowing_down(self, then: Action) -> None:
        """First asks whose the melds on the table are, where the rules depend on it."""
        table = self.table
        if not (table.layout.down_unknown and table.state()):
            then()
            return

        def answer(me: bool) -> None:
            table.tell_down(me)
            then()

        def buttons() -> list[Button]:
            return [
                Button("yes", _("Yes"), "check", partial(answer, True)),
                Button("no", _("No"), "cross", partial(answer, False)),
            ]

        self.app.open(Dialog(self.app, lambda: down_questions(table.layout.game)[0], buttons, "ask"))

    def _answered(self) -> None:
        mood = self.table.scene().mood
        if mood in _SOUNDS:
            self.app.play_sound(_SOUNDS[mood])
        if mood is Mood.OOPS:
            self._animator.shake()
        self.app.say_again()

    # Time and hands.

    def update(self) -> bool:
        layout = self.table.layout
        if layout != self._heard:
            self._heard = layout
            self.app.play_sound("tile" if layout.game.tiles else "card")
        return self._animator.moving()

    def above(self) -> Frame:
        return self._animator.layers()

    def hurry(self) -> None:
        self._animator.hurry()

    def clicked_nothing(self, at: Point) -> None:
        if place := self.board.place_at(at):
            self.table.aim(place)

    def drag(self, control: Control, start: Point, at: Point) -> None:
        if isinstance(control.key, Laid | Card):
            self._animator.carry(control.key, start, at)

    def drop(self, at: Point | None) -> None:
        key, board = self._animator.let_go(), self.board
        place = board.place_at(at) if at else None
        if at and place and isinstance(key, Card):
            self.table.put(key, place, board.before(place, at))
        elif at and place and isinstance(key, Laid):
            self.table.shift(key.place, key.at, place, board.before(place, at))
        elif at and isinstance(key, Laid) and board.deck_area.collidepoint(at):
            self.table.take_back(*key)
        self.app.refresh()


def _left_earlier(app: App) -> OurTable | None:
    table = app.our_table
    if table is None or table.layout.is_empty:
        return None
    table.learner = app.learner
    return table


def _switch(key: str, on: bool, labels: tuple[str, str], flip: Action) -> Button:
    """Its label says how things stand."""
    if on:
        return Button(key, labels[0], "check", flip, Tone.CHOSEN)
    return Button(key, labels[1], "cross", flip)
