"""Each style in words and pictures."""

from typing import NamedTuple

from tutor.cards.notation import read_card
from tutor.coach.ladder.rivals import Style
from tutor.lessons.signs import Sign, Signs
from tutor.words.language import N_


class StyleWords(NamedTuple):
    """The texts are English, and are translated where they are shown."""

    about: str  # as the animal tells it
    saying: str  # at the table, as it keeps to its style
    tip: str  # the guide's, on how to beat it
    pictures: str  # the names of signs and cards

    @property
    def signs(self) -> Signs:
        return tuple(Sign(word) if word.islower() else read_card(word) for word in self.pictures.split())


STYLES = {
    Style.KEEPS_PICTURES: StyleWords(
        N_("I love jacks, queens and kings. I hate to throw them!"),
        N_("The pictures stay with me!"),
        N_("Collect low cards. He holds on to the picture cards."),
        "JD QS KH",
    ),
    Style.GRABS_PAIRS: StyleWords(
        N_("I cannot wait! I grab a discard just to get two alike."),
        N_("Ooh, two alike!"),
        N_("Watch what she takes, and do not throw her the third one."),
        "7S take 7H",
    ),
    Style.KEEPS_HEARTS: StyleWords(
        N_("I have a big heart, so I hate to throw hearts."),
        N_("Hearts stay with me."),
        N_("Do not wait for hearts. Collect the other cards."),
        "3H 7H QH",
    ),
    Style.THROWS_HIGH: StyleWords(
        N_("High cards that do not fit go overboard at once!"),
        N_("Overboard!"),
        N_("Keep two high cards that go together. She may throw you the third."),
        "discard KS discard QD",
    ),
    Style.COPIES: StyleWords(
        N_("I am a copycat! I like to throw the same number as you."),
        N_("Same as you!"),
        N_("When he copies you, he is not collecting that number."),
        "discard 5C discard 5H",
    ),
    Style.REMEMBERS: StyleWords(
        N_("I remember every card, and I notice what you take."),
        N_("I saw what you took."),
        N_("Take a discard only when it makes a meld. Then she learns little."),
        "take 9H discard 9S no",
    ),
    Style.HIDES_MELDS: StyleWords(
        N_("I am in no hurry. I save my melds, and lay them all down at once."),
        N_("No hurry…"),
        N_("Go out quickly! All the cards in his hand give you points."),
        "set run",
    ),
    Style.WAITS_TO_KNOCK: StyleWords(
        N_("I am in no hurry. I like to knock with 3 points or less."),
        N_("No hurry…"),
        N_("Knock early. If you knock late with many points, he may undercut you."),
        "AC 2D",
    ),
    Style.KNOCKS_AT_ONCE: StyleWords(
        N_("Full speed ahead! I knock as soon as I can."),
        N_("Full speed ahead!"),
        N_("Throw your high cards early. With few points left, you can undercut her."),
        "4C 6D",
    ),
    Style.ALWAYS_BUYS: StyleWords(
        N_("I cannot wait! I buy every card that I can."),
        N_("I will buy that!"),
        N_("Go out quickly, while her hand is full of penalty points."),
        "take 8C take 3D",
    ),
    Style.NEVER_BUYS: StyleWords(
        N_("I like to save. I never buy a card."),
        N_("Too dear for me."),
        N_("Buy the cards that your contract needs, and you may get down first."),
        "take no draw yes",
    ),
    Style.SMALL_STEPS: StyleWords(
        N_("I sneak along. Once I have opened, I play three tiles at most."),
        N_("Softly, softly…"),
        N_("Play all that you can in each turn, and you will be quicker than him."),
        "3R 4R 5R",
    ),
    Style.SPENDS_JOKERS: StyleWords(
        N_("I cannot wait! I play a joker as soon as I can."),
        N_("Out you hop, joker!"),
        N_("Look at her jokers on the table. Can you free one and use it?"),
        "6B 7B JO",
    ),
    Style.SAVES_UP: StyleWords(
        N_("One tile is not worth getting up for. I would rather draw."),
        N_("Just one? No, thanks."),
        N_("Play your single tiles too. His rack grows while he waits."),
        "8K no or 8R 8B 8Y",
    ),
    Style.OPENS_BIG: StyleWords(
        N_("I want a big catch! I wait until I can open with 40."),
        N_("Not big enough yet!"),
        N_("Open as soon as you have 30, and you get a head start."),
        "10Y 11Y 12Y 13Y",
    ),
    Style.KEEPS_JOKERS: StyleWords(
        N_("Jokers are so shiny! I keep them until I can go out."),
        N_("I have a secret!"),
        N_("Go out first. A joker on her rack costs her 30 points."),
        "JO JO",
    ),
    Style.PLAYS_ALL: StyleWords(
        N_("I see every way to move the tiles, and I play all that I can."),
        N_("Allow me to tidy up."),
        N_("Before you draw, try each tile. Can you split a run to make room?"),
        "4R 5R 6R 7R 8R",
    ),
}
