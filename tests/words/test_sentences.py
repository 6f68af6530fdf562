import pytest

from tutor.cards.meld import Kind, Meld, read_meld
from tutor.cards.notation import read_cards
from tutor.rules.games import GAMES
from tutor.rules.outcome import Part, Sum, Term, count, face_value
from tutor.rules.position import read_game
from tutor.words import events, language, names, options
from tutor.words.games import words_for
from tutor.words.seats import Names

NAMES = Names(("Ada", "Mikkel"))
HOUSE_RULES = [kind({o.name: value}) for kind in GAMES.values() for o in kind.offered for value in o.values]


@pytest.mark.parametrize(
    ("code", "sentence", "written"),
    [
        ("en", "[7H] fits. [QS] does not.", "The 7 of hearts fits. The queen of spades does not."),
        ("en", "Lay [1R] [2R] [JO].", "Lay the red 1, the red 2 and the joker."),
        ("en", "Put your [6R] by Mikkel’s [11B].", "Put your red 6 by Mikkel’s blue 11."),
        ("en", "Keep [this] and {that}.", "Keep [this] and {that}."),
        ("nb", "[AS] er lavt. Kast [7H] eller [13K]!", "Spar ess er lavt. Kast hjerter 7 eller svart 13!"),
    ],
)
def test_cards_are_written_by_name(code, sentence, written):
    language.use(code)
    assert names.plain(sentence) == written


def test_the_voice_says_ranks_and_signs_as_words():
    language.use("nb")
    assert names.spoken("Kast [7H]: 9 − 2 + 1 = 8.") == "Kast hjerter sju: 9 minus 2 pluss 1 er 8."


def test_each_game_has_its_own_words_for_melds():
    language.use("nb")
    words = [
        [words_for(read_game(g)).kind_name(kind) for kind in Kind] for g in ("gin", "liverpool", "rummikub")
    ]
    assert words == [["sett", "rekke"], ["tress", "straight"], ["gruppe", "rekke"]]
    assert words_for(read_game("liverpool")).contract(6) == "én tress og to straighter"


def test_a_sum_shows_its_working_and_its_intro_keeps_the_answer_back():
    hand = count(Part.HAND, 1, read_cards("AD 3H KS 7D"), face_value)
    assert events.sum_text(hand, NAMES) == "Mikkel’s cards count 10 + 7 + 3 + 1 = 21."
    assert events.sum_intro(hand, NAMES) == "We count the cards Mikkel has left."
    knock = Sum(Part.POINTS, 0, (Term(7, Part.DEADWOOD), Term(-6, Part.DEADWOOD)))
    assert events.sum_text(knock, NAMES) == "You get 7 − 6 = 1 point."


@pytest.mark.parametrize("kind", GAMES.values())
def test_every_choice_in_the_set_up_has_words_of_its_own(kind, lang):
    for option in kind.offered:
        words = words_for(kind()).options()[option.name]
        assert words.name[0].isupper()
        for say in (words.label, words.help):
            assert len({say(value) for value in option.values}) == len(option.values)
    assert len({options.length_label(kind(), length) for length in kind.lengths}) == len(kind.lengths)


def test_a_longer_match_is_said_to_take_longer():
    game = read_game("basic")
    said = [words_for(game).duration(length, 2) for length in game.lengths[:4]]
    assert said == [f"About {minutes} minutes" for minutes in (15, 5, 25, 30)]


@pytest.mark.parametrize("game", HOUSE_RULES, ids=repr)
def test_the_rules_page_is_short_and_its_melds_are_melds(game, lang):
    for players in game.players:
        page = words_for(game).rules_page(players, 1)
        assert 6 <= len(page) <= 8
        assert sum(len(section.text) for section in page) < 1300
        for section in page:
            counted = section.heading in (
                *map(names.part_name, (Part.POINTS, Part.DEADWOOD)),
                language._("Penalty points"),
            )
            for cards in section.examples:
                assert set(cards) <= set(game.deck(players))
                assert counted or isinstance(read_meld(cards, game.meld_rules), Meld)


@pytest.mark.parametrize("kind", GAMES.values())
def test_every_house_rule_changes_the_rules_page(kind):
    for option in kind.offered:
        games = [kind({option.name: value}) for value in option.values]
        pages = {
            (words_for(game).rules_page(max(kind.players), 1), words_for(game).rules_page(3, 7))
            for game in games
        }
        assert len(pages) == len(games), option.name
