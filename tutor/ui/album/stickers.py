"""A reward's picture, and what the voice calls it."""

from typing import assert_never

from tutor.play.ladder.record import Rung, animal_at
from tutor.play.rewards import Reward, RewardKind
from tutor.ui.album import diploma, ornaments
from tutor.ui.art import cards, characters, names, trophies
from tutor.ui.art.svg import square
from tutor.ui.images import Group, Image, Transformed, centred
from tutor.words.games import course_name
from tutor.words.language import _

# What black and white become in a silhouette.
_FLAT = (200, 181, 148), (200, 181, 148)
_FADED = (160, 138, 104), (240, 229, 206)


def sticker(reward: Reward, size: int, earned: bool = True) -> Image:
    """What is seen of it fits a square of `size`.

    Backs, diplomas and trophies all have the same outline, so their silhouettes keep some of the design.
    """
    match reward.kind:
        case RewardKind.HAT:
            image, shades = characters.hat(reward.name, size * 11 // 10), _FLAT
        case RewardKind.BACK:
            image, shades = cards.back(size * 5 // 7, False, reward.name), _FADED
        case RewardKind.DIPLOMA:
            image, shades = diploma.miniature(reward.name, size), _FADED
        case RewardKind.TROPHY:
            image, shades = trophies.trophy(*Rung.named(reward.name), size), _FADED
        case _:
            assert_never(reward.kind)
    return image if earned else ornaments.silhouette(image, *shades)


def card_fan(size: int, design: str) -> Image:
    back = cards.back(size * 48 // 100, False, design)
    spots = ((-16, 0.35, 0.53), (0, 0.5, 0.48), (16, 0.65, 0.53))
    return Group(
        (size, size),
        tuple(centred(Transformed(back.size, back, turn), (x * size, y * size)) for turn, x, y in spots),
    )


def kind_picture(kind: RewardKind, size: int) -> Image:
    match kind:
        case RewardKind.HAT:
            return characters.hat("top-hat", size * 5 // 4)
        case RewardKind.BACK:
            return card_fan(size * 5 // 4, "ladybird")
        case RewardKind.DIPLOMA:
            return square("album-scroll", size)
        case RewardKind.TROPHY:
            return square("sign-win", size)
    assert_never(kind)


def reward_name(reward: Reward) -> str:
    match reward.kind:
        case RewardKind.HAT:
            return names.hat_name(reward.name) if reward.name else _("No hat")
        case RewardKind.BACK:
            return names.back_name(reward.name)
        case RewardKind.DIPLOMA:
            return course_name(reward.name)
        case RewardKind.TROPHY:
            rung = Rung.named(reward.name)
            return f"{course_name(rung.game)}: {animal_at(rung).name}"
    assert_never(reward.kind)
