"""What must hold of the picture at every moment of every lesson, and of a round of every game."""

import math
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

import pytest

from tests.ui.driver import Nowhere
from tests.ui.fit import laid_out
from tests.ui.table.pupil import ENTRIES
from tutor.cards.card import without
from tutor.cards.meld import Kind, MeldRules
from tutor.cards.notation import read_cards
from tutor.coach.advice import Group
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup
from tutor.play.record import Record
from tutor.play.scene import Area, Choose, Mood, Pick, Scene
from tutor.play.table.draft import meld_of
from tutor.play.table.goal import EmptyHand, Melds, Points, Shape, goal_of
from tutor.play.table.spots import DISCARD, HAND, STOCK, TABLE, Spot, Zone
from tutor.rules.game import Did, Phase
from tutor.rules.games import GAMES
from tutor.ui.metrics import Metrics
from tutor.ui.table.card_layout import CardLayout
from tutor.ui.table.lesson import LessonScreen
from tutor.ui.table.screen import TableScreen

TABLET = Metrics((1024, 768))


class View(NamedTuple):
    scene: Scene
    layout: CardLayout
    replaying: bool

    def cards(self, place):
        return [each for each in self.layout.placed.values() if each.place == place]

    @property
    def buttons(self):
        return [control for control in self.layout.page.controls if control.is_button]


def look(screen):
    laid_out(screen, TABLET)
    return View(screen.controller.scene(), screen.layout, screen.table_input.replaying)


def views(screen, most=400):
    """Each moment of playing it with a clicker. While cards may be picked up, that is tried too."""
    for _ in range(most):
        if screen.session.finished:
            return
        yield (view := look(screen))
        a_card_can_be_carried_from_each_place(screen, view)
        picking_a_card_moves_no_other(screen, view)
        screen.controller.forward()


def picking_a_card_moves_no_other(screen, before):
    question, table_input = before.scene.question, screen.table_input
    several = isinstance(question, Pick) and not question.single
    spot = next((s for s in map(HAND.card, range(2)) if before.layout.page.find(s)), None)
    if spot is None or not (before.scene.acting or several):
        return
    card = before.layout.placed[spot].card
    if several and card in question.hopeless:
        return
    table_input.click(spot)
    lefts = {(each.card, each.rect.left, each.rect.width) for each in look(screen).cards(HAND)}
    assert lefts <= {(each.card, each.rect.left, each.rect.width) for each in before.cards(HAND)}
    table_input.undo() if several else table_input.click(spot)


def a_card_can_be_carried_from_each_place(screen, view):
    animator = screen._animator
    sources = {control.key.zone: control for control in view.layout.page.controls if control.draggable}
    for control in sources.values():
        animator.carry((control.key,), control.rect.center, TABLET.window.center)
        assert animator.layers()
        assert animator.let_go(None) == ((control.key,), None)


def runs_lie_in_order(view):
    state = view.scene.state
    rules = state.game.meld_rules if state else MeldRules(suits=tuple("CDHSRBYK"))
    zones = (Zone.ROW, Zone.SHOWN) if view.scene.mood is Mood.HAPPY and not view.scene.sum else (Zone.ROW,)
    rows = [view.cards(place) for place in {spot.whole for spot in view.layout.placed if spot.zone in zones}]
    rows += [[each for each in view.cards(HAND) if box.colliderect(each.rect)] for box in view.layout.melds]
    for row in rows:
        cards = tuple(each.card for each in sorted(row, key=lambda each: each.rect.left))
        meld = meld_of(cards, rules)
        assert not (meld and meld.kind is Kind.RUN) or meld.cards == cards


def melds_stand_apart(view):
    melds = [group.cards for group in view.scene.groups if group.complete]
    if view.scene.state and not view.scene.state.over and not view.scene.sum and view.cards(HAND):
        lying = [
            sorted(each.card for each in view.cards(HAND) if box.inflate(8, 0).colliderect(each.rect))
            for box in view.layout.melds
        ]
        assert sorted(lying) == sorted(map(sorted, melds))


def seats_go_clockwise(view):
    faces, state = view.layout.face_rects, view.scene.state
    if state is None or state.hands_shown or view.scene.open_hands or TABLE not in view.layout.areas:
        return
    x, y = TABLET.window.centerx, view.layout.areas[HAND].top
    others = [faces[state.after(view.scene.seat, steps)] for steps in state.seats[1:]]
    angles = [math.atan2(y - face.centery, x - face.centerx) for face in others]
    assert angles == sorted(angles)
    if len(others) > 1:
        assert others[0].right < x // 2 and others[-1].left > x * 3 // 2


def what_glows_can_be_tapped(view):
    if view.scene.acting or isinstance(view.scene.question, Pick):
        glowing = [spot for spot, each in view.layout.placed.items() if each.glow and spot.zone is Zone.HAND]
        piles = [
            pile for pile in (STOCK, DISCARD) if view.scene.acting and Area(pile.zone) in view.scene.lit_areas
        ]
        assert all(view.layout.page.find(spot) for spot in glowing + piles if spot.whole in view.layout.areas)
    if isinstance(view.scene.question, Choose) and view.scene.question.seats:
        for seat, face in view.layout.face_rects.items():
            assert view.layout.page.at(face.center).key == ("choice", seat)


def the_new_card_is_marked(before, after):
    old, new, seat = before.scene.state, after.scene.state, after.scene.seat
    if old and new and new.log[:-1] == old.log and new.log and new.log[-1].seat == seat and after.cards(HAND):
        marked = sorted(each.card for each in after.cards(HAND) if each.is_new)
        if new.log[-1].did in (Did.DREW, Did.TOOK) and not new.over:
            assert marked == sorted(without(new.hands[seat], old.hands[seat]))
        elif new.log[-1].did is Did.DISCARDED:
            assert marked == []


def no_button_turns_into_another(before, after):
    for one, other in product(before.buttons, after.buttons):
        assert one.key == other.key or not one.rect.colliderect(other.rect), (one.key, other.key)


def assert_truthful(screen, most=400):
    seen = list(views(screen, most))
    for view in seen:
        if not view.replaying:  # a table of tiles that is half rebuilt is not meant to be right
            runs_lie_in_order(view)
            melds_stand_apart(view)
        seats_go_clockwise(view)
        what_glows_can_be_tapped(view)
        assert not view.scene.simple or len([b for b in view.buttons if b.key[0] != "choice"]) <= 5
    for before, after in pairwise(seen):
        the_new_card_is_marked(before, after)
        no_button_turns_into_another(before, after)
    return seen


def practice(start, game, players, seed=1, **options):
    setup = replace(Setup.usual(game, players=players), seed=seed)
    for name, value in options.items():
        setup = setup.with_option(name, value)
    screen = TableScreen(start(Nowhere).app, PracticeSession(setup, Record()))
    screen.controller.skip_ahead()
    return screen


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.id)
@pytest.mark.sweep
def test_the_table_tells_the_truth_in_a_lesson(start, entry):
    assert assert_truthful(LessonScreen(start(Nowhere).app, entry))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_the_table_tells_the_truth_in_a_round(start, game):
    assert len(assert_truthful(practice(start, game, GAMES[game].players[-1]), most=70)) > 10


@pytest.mark.parametrize(("game", "players"), [("basic", 2), ("liverpool", 3), ("rummikub", 2)])
@pytest.mark.sweep
def test_melds_that_were_not_touched_stay_put_until_the_table_is_full(start, game, players):
    def places(view):
        rows = (view.cards(Spot(Zone.ROW, row)) for row in range(len(view.layout.table_input.draft.rows) + 9))
        return {tuple(each.card for each in row): row[0].rect for row in rows if row}

    seen = [view for view in views(practice(start, game, players), 90) if view.scene.state.round == 1]
    playing = [places(view) for view in seen if not view.scene.state.over and not view.scene.commands[1:]]
    changes = [
        (before, after) for before, after in pairwise(playing) if before != after and before.keys() & after
    ]
    assert len(changes) > 2
    set_out_anew = [
        any(before[meld] != after[meld] for meld in before.keys() & after) for before, after in changes
    ]
    assert sum(set_out_anew) <= len(changes) // 5


def test_a_question_does_not_resize_the_table(start):
    screen = practice(start, "basic", 2)
    before, plain = look(screen), screen.session.scene
    screen.session.scene = lambda: plain()._replace(question=Choose(("Yes", "No")), acting=False)
    after = look(screen)
    assert after.layout.page.find(("choice", 1))
    assert [after.cards(place) for place in (HAND, STOCK)] == [before.cards(place) for place in (HAND, STOCK)]


@pytest.mark.parametrize(("deal", "sizes"), [("3", [3]), ("6", [3, 3]), ("7", [4, 3]), ("usual", [4, 3, 3])])
def test_the_goal_has_the_shapes_of_the_hand_and_is_full_at_the_win(start, deal, sizes):
    screen = practice(start, "kids", 2, deal=deal)
    while True:
        scene = screen.controller.scene()
        if not scene.state.over:
            assert [shape.size for shape in goal_of(scene, screen.table_input.draft).shapes] == sizes
            screen.controller.forward()
            continue
        at_the_end = scene._replace(seat=scene.state.outcome.winners[0])
        assert goal_of(at_the_end, screen.table_input.draft) == Melds(
            tuple(Shape(size, size) for size in sizes)
        )
        return


def test_a_whole_meld_of_three_fills_the_shape_of_three(start):
    screen = practice(start, "kids", 2, deal="7")
    groups = (Group(read_cards("JC QC KC"), True), Group(read_cards("4H 4S"), False))
    goal = goal_of(screen.controller.scene()._replace(groups=groups), screen.table_input.draft)
    assert goal == Melds((Shape(4, 2), Shape(3, 3)))


def test_every_game_has_a_goal_of_its_own(start):
    def goal(game):
        screen = practice(start, game, GAMES[game].players[0])
        assert screen.controller.scene().state.phase is not Phase.DEAL
        return goal_of(screen.controller.scene(), screen.table_input.draft)

    assert (goal("basic"), goal("rummikub")) == (EmptyHand(10), Points(0, 30))
    assert [shape.size for shape in goal("gin").shapes] == [4, 3, 3]
    assert [(shape.size, shape.kind) for shape in goal("liverpool").shapes] == [(3, Kind.SET)] * 2
