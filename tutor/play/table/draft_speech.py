"""What the guide says about a draft. The session knows nothing of it, so its words can fall behind."""

from tutor.cards.card import Cards
from tutor.lessons.signs import Sign
from tutor.play.players import names_of
from tutor.play.remark import Remark
from tutor.play.scene import Choose, Mood, Scene
from tutor.play.table.draft import Draft
from tutor.play.table.gestures import Gesture
from tutor.play.table.offers import HAND_IN, PUT_BACK
from tutor.play.table.spots import HAND
from tutor.rules import moves
from tutor.rules.game import State
from tutor.rules.moves import Move
from tutor.words.events import prompt
from tutor.words.language import _
from tutor.words.markup import chip, chips
from tutor.words.tile_steps import instruction


def asking_which(scene: Scene, ways: tuple[Move, ...]) -> Scene:
    labels = tuple(" + ".join(map(chips, way.melds)) for way in ways if isinstance(way, moves.Knock))
    speech = _("Your deadwood counts the same whichever you choose. Which melds will you show?")
    return scene._replace(speech=speech, mood=Mood.ASK, question=Choose(labels), acting=False, arrow=None)


def pointing_at_done(scene: Scene, draft: Draft) -> Scene:
    """To the youngest, an empty rack looks like the end."""
    state, move = scene.state, moves.Table(draft.built)
    if not (scene.simple and scene.acting and state and state.game.rearranges) or draft.hand:
        return scene
    if not isinstance(state.game.play(state, move), State):
        return scene
    pointing = Remark(lambda: _("Now press Done."), Mood.ASK, arrow=move, signs=(Sign.YES, Sign.WIN))
    return pointing.on(scene)


def kept_up(scene: Scene, heard: Draft, draft: Draft, gesture: Gesture | None) -> Scene:
    """`heard` is how the cards lay when the session last spoke, and `gesture` what its arrow shows."""
    state = scene.state
    if not (state and scene.acting and (state.game.rearranges or len(draft.slots) > 1)):
        return scene
    moved_on = heard.built != draft.built
    if scene.mood is Mood.OOPS and moved_on and not _still_wrong(scene.faults, heard, draft):
        return scene._replace(speech=_what_is_left(scene, state, draft), mood=Mood.ASK, faults=())
    step = _in_words(gesture, draft, state) if gesture else ""
    if gesture and step and moved_on:
        return scene._replace(speech=step, lit=())
    if gesture and step and scene.mood is Mood.POINT:
        speech = scene.speech if _says_it_all(scene.speech, gesture) else f"{scene.speech} {step}"
        return scene._replace(speech=speech, lit=())
    return scene


def _still_wrong(faults: Cards, heard: Draft, draft: Draft) -> bool:
    blamed = [row for row in heard.built if set(row) & set(faults)]
    return bool(blamed) and all(row in draft.built for row in blamed)


def _what_is_left(scene: Scene, state: State, draft: Draft) -> str:
    if not state.game.rearranges:
        return _("Fill in the whole contract. Then press Lay down.")
    if draft.changes(state):
        return _("Press Done when every meld on the table is right.")
    return prompt(state, names_of(scene.players, scene.seat))


def _in_words(gesture: Gesture, draft: Draft, state: State) -> str:
    if gesture.step:
        return instruction(gesture.step)
    if gesture.target == PUT_BACK:
        return _("Press Put back first.")
    if gesture.target == HAND_IN:
        return _("Now press Done.") if state.game.rearranges else _("Now press Lay down.")
    if not gesture.cards:
        return ""
    words = _("Take {cards} back into your hand.") if gesture.target == HAND else _("Put {cards} here.")
    return words.format(cards=chips(gesture.cards))


def _says_it_all(speech: str, gesture: Gesture) -> bool:
    """A play of one step, from the rack, needs no more words than its reason."""
    step = gesture.step
    return bool(step and gesture.last and step.source is None and all(chip(t) in speech for t in step.tiles))
