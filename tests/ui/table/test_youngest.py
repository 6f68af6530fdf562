"""What a child who cannot read does at the table, and what comes of it."""

from itertools import pairwise, permutations

import pytest

from tests.ui.driver import Nowhere
from tests.ui.young_child import YoungChild
from tutor.cards.notation import read_card, read_cards
from tutor.lessons import library
from tutor.lessons.signs import Sign
from tutor.play.lesson.session import LessonSession
from tutor.play.scene import Area, Mood
from tutor.play.table.goal import goal_of
from tutor.play.table.spots import DISCARD, HAND, STOCK, Spot, Zone
from tutor.ui import theme
from tutor.ui.art import cards, characters, signs
from tutor.ui.geometry import Rect
from tutor.ui.images import Group, Panel, Transformed
from tutor.ui.page import Text
from tutor.ui.table.screen import TableScreen

IN_ORDER = "ask: Q, cards: 4D 2D 3D, answer: in-order, arrow: yes"
TO_WIN = "task: T, position: {hands: [5H 5C KS, 2C 9D JH], discard: 9S, stock: 5D}, goal: declared"


@pytest.fixture
def sit(start, tmp_path):
    def sit(*steps):
        path = tmp_path / "step.yaml"
        listed = ", ".join(f"{{{step}}}" for step in steps)
        path.write_text(f"{{title: T, game: kids, steps: [{listed}]}}", "utf-8")
        driver = start(Nowhere)
        driver.draws = False
        session = LessonSession(library.load(library.entry_of(path)), course="kids")
        driver.app.open(TableScreen(driver.app, session))
        return YoungChild(driver)

    return sit


def at(child, card):
    return child.driver.spot(*child.table.table_input.draft.find(read_cards(card)))


def mood(child):
    return child.table.controller.scene().mood


@pytest.mark.parametrize("tries", list(permutations(["4D", "3D", "2D"], 2)))
def test_whatever_is_tried_first_the_hand_leads_to_the_right_order(sit, tries):
    child = sit(IN_ORDER)
    for card in tries:
        child.tap(at(child, card))
    child.play_until(lambda: mood(child) is Mood.HAPPY, seconds=4)


def test_a_card_that_is_dragged_to_its_own_step_stays_there(sit):
    child = sit(IN_ORDER)
    start = at(child, "4D")
    top_step = dict(child.table.layout.targets)[Spot(Zone.ROW, 0, 2)]
    child.driver.drag(start, top_step.center)
    assert child.driver.page.controls
    assert mood(child) is not Mood.OOPS
    assert [each.card for each in child.table.layout.placed.values() if each.rect == top_step] == [
        read_card("4D")
    ]


def test_a_double_tap_on_the_stock_is_no_mistake(sit):
    child = sit(TO_WIN)
    child.driver.click(STOCK)
    child.driver.click(STOCK)
    assert (mood(child) is not Mood.OOPS, len(child.table.table_input.draft.hand)) == (True, 4)


@pytest.mark.parametrize(("card", "wins"), [("KS", True), ("5H", False)])
def test_a_second_tap_throws_only_the_card_that_is_left_over(sit, card, wins):
    child = sit(TO_WIN)
    child.driver.click(STOCK)
    child.tap(at(child, card))
    child.tap(at(child, card))
    assert (child.has_won, mood(child) is Mood.OOPS) == (wins, False)


def test_a_card_that_is_held_does_not_keep_her_from_taking_the_discard(sit):
    child = sit(TO_WIN.replace("9S", "5S"))
    child.tap(at(child, "KS"))
    child.driver.click(DISCARD)
    assert read_card("5S") in child.table.table_input.draft.hand


def scene(child):
    return child.table.controller.scene()


def layout(child):
    child.driver.app.laid_out(child.table)
    return child.table.layout


def place_of(child, card):
    return next(each.rect for each in layout(child).placed.values() if each.card == read_card(card))


def pictures(child):
    return [image for image, _at in child.driver.runner.layers()]


def choosing(hand, top):
    position = f"{{hands: [{hand}, 2C 3S JH], discard: {top}, stock: 2S}}"
    return f"task: T, position: {position}, goal: drew-or-took"


@pytest.mark.parametrize(
    ("step", "wrong", "right"),
    [(IN_ORDER, "3D", "2D"), ("ask: Q, cards: 7S 7H 7D KC, answer: pick-set", "KC", "7H")],
)
def test_a_cross_goes_away_with_the_next_right_card(sit, step, wrong, right):
    child = sit(step)
    child.tap(at(child, wrong))
    assert scene(child).faults == read_cards(wrong)
    child.tap(at(child, right))
    assert (mood(child), scene(child).faults, Sign.NO in scene(child).signs) == (Mood.ASK, (), False)
    assert child.table.table_input.draft.built == (read_cards(right),)


def test_a_hinted_card_stops_glowing_once_it_is_in_place(sit):
    child = sit("ask: Q, cards: 4D 2D 3D, answer: in-order")
    child.driver.click("hint")
    assert scene(child).lit == read_cards("2D")
    child.tap(at(child, "2D"))
    assert not any(each.glow for each in layout(child).placed.values())


def test_a_row_to_copy_stays_in_view_after_a_mistake(sit):
    child = sit("ask: Q, cards: QH 10H KH JH, answer: in-order, signs: [10H, JH, QH, KH]")
    child.tap(at(child, "QH"))
    assert (mood(child), scene(child).signs) == (Mood.OOPS, read_cards("10H JH QH KH"))


def test_a_card_of_a_run_goes_to_its_own_step(sit):
    child = sit("ask: Q, cards: 3D 9C 4D 5D, answer: pick-run")
    child.tap(at(child, "5D"))
    top_step = place_of(child, "5D")
    child.tap(at(child, "3D"))
    assert place_of(child, "5D") == top_step
    assert top_step.left - place_of(child, "3D").right > top_step.width


def test_after_the_wrong_pile_the_other_one_is_lit_and_pictured(sit):
    child = sit(TO_WIN + ", signs: [draw, or, take]")
    child.driver.click(DISCARD)
    assert (scene(child).lit_areas, scene(child).signs) == ({Area.STOCK}, (Sign.TAKE, Sign.NO, Sign.DRAW))


def test_after_a_throw_that_comes_too_early_the_piles_still_glow(sit):
    child = sit(TO_WIN)
    child.driver.drag(at(child, "KS"), layout(child).areas[DISCARD].center)
    assert (mood(child), scene(child).lit_areas) == (Mood.OOPS, {Area.STOCK, Area.DISCARD})


def test_a_card_that_is_put_on_the_stock_stays_picked_up(sit):
    child = sit(TO_WIN)
    child.driver.click(STOCK)
    child.driver.drag(at(child, "KS"), layout(child).areas[STOCK].center)
    child.driver.click(DISCARD)
    assert child.has_won


@pytest.mark.parametrize("down", [0, 220])
def test_the_card_that_was_just_thrown_can_be_tapped_or_dragged_during_the_praise(sit, down):
    position = "{hands: [8C 8D 3H KS, 8S 5D JC], discard: 10H, stock: 5C 2D, phase: play}"
    child = sit(
        f"task: T, position: {position}, goal: discarded, solution: [discard KS], after: [draw, discard 8S]",
        "task: T, goal: declared",
    )
    pile = layout(child).areas[DISCARD].center
    child.driver.drag(at(child, "KS"), pile)
    while not scene(child).go_on:
        child.driver.frame(0.2)
    child.driver.frame(0.8)
    child.driver.drag(pile, (pile[0], pile[1] + down)) if down else child.driver.click_at(pile)
    assert read_card("8S") in child.table.table_input.draft.hand


@pytest.mark.parametrize(
    ("hand", "top", "shape"),
    [
        ("9C JC 2H", "5D", "9C - JC"),
        ("QC KC 2H", "5D", "- QC KC"),
        ("3H 4H QS", "8D", "3H 4H -"),
        ("3H 4H QS", "2H", "- 3H 4H"),
        ("4H 6H QS", "5H", "4H - 6H"),
        ("9C 9H 10H", "9D", "9C 9H"),
        ("JC QC KC 4D 4H 4S 7D", "AC", "- JC QC KC"),
    ],
)
def test_the_goal_has_its_gap_where_a_card_fits_and_keeps_the_pair_that_the_discard_completes(
    sit, hand, top, shape
):
    child = sit(choosing(hand, top))
    shapes = goal_of(scene(child), child.table.table_input.draft).shapes
    assert " ".join(str(card or "-") for card in shapes[0].cards) == shape


def test_a_pair_stands_apart_from_the_other_cards(sit):
    child = sit(choosing("3D 9C 3H JC AS 7S", "KD"))
    rects = [layout(child).placed[HAND.card(at)].rect for at in range(6)]
    gaps = [right.left - left.right > 15 for left, right in pairwise(rects)]
    assert gaps == [False, True, False, True, False]


def test_the_other_players_turn_has_his_picture_and_his_card_is_not_blown_up(sit):
    child = sit("play: T, position: {hands: [5H 5C KS, 2C 9D JH], discard: 9S, stock: 7D 3S 4S}")
    child.driver.click(STOCK)
    child.driver.drag(at(child, "KS"), layout(child).areas[DISCARD].center)
    child.driver.frame(0.6)
    fox, think = scene(child).players[1].picture, characters.Expression.THINK
    in_bubble = [image for image, (_x, y) in child.driver.runner.layers() if y < 100]
    assert any(image == characters.portrait(fox, image.size[1], think) for image in in_bubble)
    while len(scene(child).state.hands[1]) == 3:
        child.driver.frame(0.1)
    layout(child)
    child.driver.frame(0.03)
    stretched = [image for image in pictures(child) if isinstance(image, Transformed)]
    assert stretched and all(each.size[0] <= each.image.size[0] for each in stretched)


def test_the_discard_pile_is_not_offered_before_the_deal_is_finished(sit):
    child = sit("task: T, position: {players: 3, dealer: 1, phase: deal}, goal: {dealt: all}")
    child.driver.click(STOCK)
    size = layout(child).areas[DISCARD].size
    assert child.table.table_input.held
    assert not [each for each in pictures(child) if isinstance(each, Panel) and each.size == size]


def test_a_king_in_the_bubble_keeps_his_figure():
    king, style = read_card("KS"), theme.CardStyle()
    assert (
        signs.picture(king, 70, style).parts[0][0].body != cards.face(king, 50, style, False).parts[0][0].body
    )
    assert signs.picture(read_card("9S"), 70, style) == cards.face(read_card("9S"), 50, style, False)


def test_what_the_other_player_says_hides_none_of_his_cards(sit, lang):
    child = sit("play: T, position: {hands: [5H 5C KS, 2C 9D JH], discard: 5D, stock: 7D 3S 4S}")
    child.driver.click(DISCARD)
    name = layout(child).name_rects[1]
    assert scene(child).sayings
    said = [Rect(*at, *image.size) for image, at in child.driver.runner.layers() if isinstance(image, Group)]
    (bubble,) = [rect for rect in said if rect.collidepoint(name.center) and rect.height < 3 * name.height]
    cards_top = min(each.rect.top for spot, each in layout(child).placed.items() if spot.zone is Zone.SEAT)
    assert bubble.bottom <= cards_top + 4


def test_a_hint_in_the_tasks_own_words_is_shown_once(sit):
    task = "Throw [KS], and you win!"
    position = "{hands: [5H 5C 5D KS, 2C 9D JH], phase: play}"
    child = sit(f"task: '{task}', position: {position}, goal: declared")
    spoken = set()
    for _ in range(4):
        child.driver.click("hint")
        spoken.add(child.driver.page.speech)
        texts = [item.sentence for item in child.driver.page.items if isinstance(item, Text)]
        assert sum(task in text for text in texts) == 1
    assert task in spoken


def test_a_jump_to_another_hand_marks_none_of_it_as_new(sit):
    child = sit(
        choosing("7C 7D JS", "7H"),
        choosing("JC 4H 3D", "KC"),
        "task: T, goal: discarded",
    )
    child.table.table_input.do(lambda: child.table.session.jump(2))
    assert (len(child.table.table_input.draft.hand), child.table.table_input.new_cards) == (4, ())
