"""What the hats and the card backs are called."""

from tutor.words.language import _


def hat_name(hat: str) -> str:
    return {
        "party": _("Party hat"),
        "bow": _("Bow"),
        "cap": _("Baseball cap"),
        "bobble": _("Bobble hat"),
        "straw": _("Straw hat"),
        "paper-boat": _("Paper hat"),
        "beret": _("Painter's beret"),
        "souwester": _("Sou'wester"),
        "wreath": _("Flower wreath"),
        "chef": _("Chef's hat"),
        "sailor": _("Captain's cap"),
        "toadstool": _("Toadstool hat"),
        "propeller": _("Propeller cap"),
        "nisse": _("Christmas hat"),
        "cowboy": _("Cowboy hat"),
        "firefighter": _("Firefighter's helmet"),
        "student": _("Student cap"),
        "strawberry": _("Strawberry hat"),
        "top-hat": _("Top hat"),
        "pirate": _("Pirate hat"),
        "jester": _("Jester's cap"),
        "viking": _("Viking helmet"),
        "cake": _("Cake hat"),
        "wizard": _("Wizard's hat"),
        "tiara": _("Tiara"),
        "crown": _("Crown"),
    }[hat]


def back_name(design: str) -> str:
    return {
        "": _("Owl"),
        "ladybird": _("Ladybird"),
        "football": _("Football"),
        "paws": _("Paw prints"),
        "ice-cream": _("Ice cream"),
        "knitted": _("Knitted star"),
        "whale": _("Whale"),
        "butterfly": _("Butterfly"),
        "dinosaur": _("Dinosaur"),
        "rainbow": _("Rainbow"),
        "longship": _("Viking ship"),
        "rocket": _("Rocket"),
        "aurora": _("Northern lights"),
        "diamond": _("Jewel"),
    }[design]
