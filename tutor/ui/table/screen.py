"""Shows any session at the table, and hands the child's gestures to its controller."""

from collections.abc import Hashable
from functools import partial

from tutor.play.scene import Choose, Mood, Number
from tutor.play.session import Session
from tutor.play.table.controller import Alert, Reply, TableController
from tutor.play.table.spots import DISCARD, STOCK, Spot
from tutor.play.table.table_input import TableInput
from tutor.ui.app import App, Screen
from tutor.ui.events import KeyPress
from tutor.ui.geometry import Point, Rect
from tutor.ui.images import Frame
from tutor.ui.page import Action, Control, Page
from tutor.ui.table import bars, keys, prompt_bar, regions, speech_bubble, table_menu, toolbar
from tutor.ui.table.animator import Animator
from tutor.ui.table.card_layout import CardLayout
from tutor.ui.table.row_places import RowPlaces
from tutor.ui.table.scene_sounds import sound_for
from tutor.words.language import _


class TableScreen(Screen):
    """When the session is finished the screen closes, and `then` is called."""

    has_toolbar = True

    def __init__(self, app: App, session: Session, then: Action | None = None) -> None:
        super().__init__(app)
        self._then = then
        self._animator = Animator(app)
        self._row_places: RowPlaces | None = None
        self.play(session)

    def play(self, session: Session) -> None:
        app = self.app
        self.controller = TableController(session, app.clock, app.platform.submit, stepped=app.projector)

    @property
    def table_input(self) -> TableInput:
        return self.controller.input

    @property
    def session(self) -> Session:
        return self.controller.session

    @property
    def layout(self) -> CardLayout:
        return self._animator.layout

    def lay_out(self, page: Page) -> None:
        controller, faces = self.controller, self._animator.faces
        scene = controller.scene()
        layout = CardLayout(page, self.table_input, scene, faces, self._row_places)
        room = bars.background(page, scene.course or (scene.state.game.name if scene.state else ""))
        guide = speech_bubble.lay_out(page, room, scene, partial(faces.guide, scene))
        if self.has_toolbar:
            layout.free_in_toolbar = toolbar.lay_out(page, room, self.app, controller, scene)
            page.control("repeat", guide, _("Repeat"), self._tap_guide)
        if scene.simple and not page.metrics.cramped:
            room = room.inflate(-2 * page.metrics.gap, 0)
        in_toolbar = len(page.controls)
        shows_aid = scene.memory_aids and self.has_toolbar and not scene.simple
        memory = table_menu.memory(self.app, controller) if shows_aid else None
        regions.lay_out(layout, room, self._answers(layout, room), controller.seconds_left, memory)
        # Tab goes through the cards before the toolbar.
        page.controls[:] = page.controls[in_toolbar:] + page.controls[:in_toolbar]
        if isinstance(scene.question, Choose) and not scene.question.seats:
            page.speech = " ".join((scene.speech, *(f"{label}?" for label in scene.question.labels)))
        self._row_places = layout.row_places
        self._animator.set(layout, Rect(*guide.center, 2, 2))

    def _answers(self, layout: CardLayout, room: Rect) -> regions.Answers | None:
        page, scene, controller = layout.page, layout.scene, self.controller
        at_table = regions.shows_seats(layout, room)
        roomy = scene.state is None and not page.metrics.cramped
        offered = table_menu.commands(controller, scene, urgent=True)
        if isinstance(scene.question, Number):
            typed = controller.typed_number
            return lambda room: prompt_bar.number_pad(page, room, typed, controller.type_number)
        if isinstance(scene.question, Choose) and not (scene.question.seats and at_table):
            offered = prompt_bar.choices(layout, scene.question, self.table_input.answer, roomy)
        return (lambda room: prompt_bar.buttons(layout, room, offered, roomy)) if offered else None

    def _tap_guide(self) -> None:
        """She says it again, the task too."""
        app, scene = self.app, self.controller.scene()
        self._animator.hop(speech_bubble.GUIDE)
        self._animator.point_again()
        if app.voice.on:
            app.voice.say(f"{app.page.speech} {scene.unsaid_task}")
        else:
            app.play_sound("voice-owl")

    def update(self) -> bool:
        app = self.app
        for change in self.controller.update(app.voice.speaking, app.pointer.dragging):
            self._show(change)
            app.refresh()
        if self.session.finished and app.screen is self:
            app.close()
            if self._then:
                self._then()
            return True
        return self._animator.update()

    def _show(self, change: Reply | Alert) -> None:
        if isinstance(change, Reply):
            if sound := sound_for(change.before, change.scene):
                self.app.play_sound(sound)
            if change.scene.mood is Mood.OOPS:
                self.app.say_again()
            self._animator.reply(change.before, change.scene)
        elif change is Alert.HINT_URGED:
            self._animator.hop(toolbar.HINT)
        elif change is Alert.TIME_UP:
            self.app.pointer.cancel(self)

    def above(self) -> Frame:
        return self._animator.layers()

    def offsets(self) -> dict[Hashable, Point]:
        return self._animator.offsets()

    def hurry(self) -> None:
        self.controller.note_activity()
        self._animator.hurry()
        pointer, scene = self.app.pointer, self.layout.scene
        if pointer.pressed and pointer.pressed.draggable and not self.controller.reach_for_card():
            pointer.cancel(self)
        elif scene.simple and scene.goes_on_by_itself and (pile := self._pile_at(pointer.at)):
            # She reaches for the next card while she is being praised, to tap it or to drag it.
            self.controller.tap_to_go_on(pile)
            pointer.cancel(self)

    def _pile_at(self, at: Point) -> Spot | None:
        areas = self.layout.areas
        return next((pile for pile in (STOCK, DISCARD) if areas.get(pile, Rect()).collidepoint(at)), None)

    def clicked_nothing(self, at: Point) -> None:
        layout, controller = self.layout, self.controller
        seat = next((seat for seat, face in layout.face_rects.items() if face.collidepoint(at)), None)
        if seat is not None:
            self._animator.greet(seat)
            self.app.play_sound(f"voice-{layout.scene.players[seat].picture}")
        elif self.table_input.pending and not controller.stepped:
            controller.skip_ahead()
        elif layout.scene.go_on and layout.glows_at(at):
            controller.tap_to_go_on(self._pile_at(at))
        elif layout.scene.go_on and layout.scene.goes_on_by_itself:
            controller.tap_to_go_on()
        else:
            self.table_input.click_cloth(layout.target_at(at, self.table_input.held.__contains__))

    def drag(self, control: Control, start: Point, at: Point) -> None:
        if isinstance(control.key, Spot) and control.key in self.layout.placed:
            held = self.table_input.held
            self._animator.carry(held if control.key in held else (control.key,), start, at)

    def drop(self, at: Point | None) -> None:
        spots, target = self._animator.let_go(at)
        if at and spots and target:
            if len(spots) == 1 and target in (spots[0], spots[0].card(spots[0].at + 1)):
                self.table_input.click(spots[0])
            else:
                self.table_input.drop(spots, target)
        self.app.refresh()

    def key(self, press: KeyPress) -> bool:
        self.controller.note_activity()
        if used := keys.use(self.app, self.controller, press):
            self._animator.hurry()
        return used

    def back(self) -> None:
        if self.table_input.held:
            self.table_input.held = ()
        else:
            super().back()
