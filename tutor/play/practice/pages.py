"""The pages of the recap after a round. Each fills in a scene that shows the round's last position."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import assert_never

from tutor.cards.card import without
from tutor.coach.review import Played, Praise
from tutor.lessons.signs import Sign
from tutor.play import move_signs
from tutor.play.declaring import with_real_cards
from tutor.play.players import names_of
from tutor.play.practice.match import Match
from tutor.play.practice.praise import praise_sentence
from tutor.play.practice.prompts import comfort
from tutor.play.practice.setup import RIVAL_SEAT, Setup
from tutor.play.remark import briefly, say
from tutor.play.sayings import sayings
from tutor.play.scene import Command, Mood, Scene
from tutor.rules.moves import (
    Add,
    Buy,
    DealTo,
    Declare,
    Discard,
    Done,
    Draw,
    Knock,
    Lay,
    Pass,
    Swap,
    Table,
    Take,
    TurnUp,
)
from tutor.rules.outcome import Part, Sum, Term
from tutor.words.coaching import sentence
from tutor.words.events import ending, sum_intro, sum_text
from tutor.words.language import _, ngettext
from tutor.words.markup import chip, chips
from tutor.words.round_result import match_result
from tutor.words.seats import Names

_MOST = 999


def table_names(setup: Setup) -> Names:
    """The seats' names. Only a person who plays alone against the computer is called "you"."""
    return names_of(setup.players, setup.people[0] if len(setup.people) == 1 else None)


@dataclass(frozen=True, slots=True)
class Result:
    def on(self, scene: Scene, match: Match) -> Scene:
        state = match.round.state
        assert state.outcome
        setup, winners = match.setup, state.outcome.winners
        names, won = table_names(setup), bool(set(winners) & set(setup.people))
        more = with_real_cards(state, names.you) if won else comfort() if setup.simple else ""
        return scene._replace(
            speech=say(ending(state, names), more),
            mood=Mood.CHEER if won else Mood.TALK,
            signs=(Sign.WIN, Sign.STAR) if won and setup.people[0] in winners else (Sign.WIN,) * won,
            sayings=sayings(state, setup.players, setup.people),
            lit_seats=frozenset(winners),
        )


@dataclass(frozen=True, slots=True)
class Adding:
    sum: Sum

    @property
    def askable(self) -> bool:
        return len(self.sum.terms) > 1 and 0 <= self.sum.total <= _MOST

    def on(self, scene: Scene, match: Match) -> Scene:
        speech = sum_intro(self.sum, table_names(match.setup))
        if scene.question:
            speech = say(speech, _("How many points is that?"))
        else:
            total = ngettext("That makes {total} point.", "That makes {total} points.", abs(self.sum.total))
            speech = say(speech, total.format(total=str(self.sum.total).replace("-", "−")))
        return scene._replace(speech=speech, sum=self.sum, lit_seats=frozenset([self.sum.seat]))

    def step(self, done: int) -> str:
        """The working up to the next small sum, which is left to the child."""
        values = [term.value for term in self.sum.terms]
        done = min(done, len(values) - 2)
        so_far, value = list(accumulate(values))[done], values[done + 1]
        small = f"{so_far} {'−' if value < 0 else '+'} {abs(value)}"
        if done == len(values) - 2:
            return _("The last step is {sum}. What does that make?").format(sum=small)
        if not done:
            return _("Take one at a time. Start with {sum}, and go on from there.").format(sum=small)
        return _("So far it is {number}. Next comes {sum}.").format(number=so_far, sum=small)


@dataclass(frozen=True, slots=True)
class Scores:
    def on(self, scene: Scene, match: Match) -> Scene:
        sheet, names, state = match.sheet(), table_names(match.setup), match.round.state
        assert state.outcome
        if sheet.trophies and not sheet.leaders:
            return scene._replace(speech=_("Shall we play again?"))
        if not state.game.has_points:
            rule = _("We count who wins the most rounds.")
        elif state.game.lowest_wins:
            rule = _("The fewest points win.")
        elif len(state.outcome.winners) == 1:
            seat = state.outcome.winners[0]
            rule = sum_text(Sum(Part.POINTS, seat, (Term(state.outcome.points[seat], Part.POINTS),)), names)
        else:
            rule = _("Here is the score.")
        if match.winners:
            lead = ""
        elif len(sheet.leaders) != 1:
            lead = _("Nobody is ahead of the rest.")
        else:
            lead = _("You are in the lead!") if sheet.leaders[0] == names.you else _("{name} is in the lead.")
            lead = lead.format(name=names[sheet.leaders[0]])
        return scene._replace(speech=say("" if sheet.trophies else rule, lead), sheet=sheet)


@dataclass(frozen=True, slots=True)
class WellDone:
    praise: Praise

    def on(self, scene: Scene, match: Match) -> Scene:
        praise = self.praise
        return scene._replace(
            title=_("Well done"),
            speech=say(_addressing(praise.seat, match.setup), praise_sentence(praise)),
            mood=Mood.HAPPY,
            # Three cards out of more would look like a meld that is none.
            signs=(*praise.cards, Sign.YES) if len(praise.cards) <= 3 else (Sign.YES,),
            state=praise.state,
            seat=praise.seat,
            lit=praise.cards + without(praise.among, praise.cards),
        )


@dataclass(frozen=True, slots=True)
class SecondLook:
    played: Played

    def on(self, scene: Scene, match: Match) -> Scene:
        played, slip = self.played, self.played.slip
        assert slip
        why = sentence(slip.reason, names_of(match.setup.players, played.seat))
        return scene._replace(
            title=_("A second look"),
            speech=say(
                _addressing(played.seat, match.setup), briefly(_("Let us go back."), say(why, _did(played)))
            ),
            mood=Mood.POINT,
            signs=(*move_signs.of_move(slip.better.move, played.before), Sign.QUESTION)
            if scene.simple
            else (),
            state=played.before,
            seat=played.seat,
            lit=slip.reason.cards + slip.reason.among or slip.better.reason.cards,
            commands=(Command("retry", _("Try it again"), "again", urgent=True),),
        )


@dataclass(frozen=True, slots=True)
class Winners:
    def on(self, scene: Scene, match: Match) -> Scene:
        if match.setup.on_ladder:
            return _ladder_result(scene, match)
        speech = match_result(match.winners, table_names(match.setup))
        return scene._replace(
            title=_("The match is over"),
            speech=speech,
            mood=Mood.CHEER,
            sheet=match.sheet(),
            lit_seats=frozenset(match.winners),
        )


Page = Result | Adding | Scores | WellDone | SecondLook | Winners


def _ladder_result(scene: Scene, match: Match) -> Scene:
    lead = match.lead_over_rival
    if lead > 0:
        speech = _("You beat {name}! Well played!")
    elif lead < 0:
        speech = _("{name} beat you this time. Better luck in the next match!")
    else:
        speech = _("You and {name} are level. Try once more!")
    ahead = (0,) if lead > 0 else (RIVAL_SEAT,) if lead < 0 else (0, RIVAL_SEAT)
    return scene._replace(
        title=_("The match is over"),
        speech=speech.format(name=match.setup.players[RIVAL_SEAT].name),
        mood=Mood.CHEER if lead > 0 else Mood.TALK,
        signs=(Sign.WIN if lead > 0 else Sign.AGAIN,),
        sheet=replace(match.sheet(), leaders=ahead),
        lit_seats=frozenset(ahead),
    )


def _did(played: Played) -> str:
    top = chips(played.before.discard[:1])
    match played.move:
        case Discard(card):
            return _("In the round, you threw {card}.").format(card=chip(card))
        case Take():
            return _("In the round, you took {card}.").format(card=top)
        case Buy():
            return _("In the round, you bought {card}.").format(card=top)
        case Draw() if played.before.game.tiles:
            return _("In the round, you drew a tile.")
        case Draw():
            return _("In the round, you drew from the stock.")
        case Pass():
            return _("In the round, you passed.")
        case Knock():
            return _("In the round, you knocked.")
        case DealTo() | TurnUp() | Lay() | Add() | Swap() | Declare() | Done() | Table():
            return ""
        case _:
            assert_never(played.move)


def _addressing(seat: int, setup: Setup) -> str:
    if len(setup.people) == 1:
        return ""
    return _("This one is for {name}.").format(name=table_names(setup)[seat])
