"""A reward's picture, and what the voice calls it."""

from typing import assert_never

from tutor.play.rewards import Reward, RewardKind
from tutor.ui.album import diploma, ornaments
from tutor.ui.art import cards, characters, names
from tutor.ui.images import Image
from tutor.words.games import course_name
from tutor.words.language import _

_SHADE, _PALE_SHADE = (196, 176, 142), (232, 217, 188)


def sticker(reward: Reward, size: int, earned: bool = True) -> Image:
    """It fits a square of `size`. Backs and diplomas all have one outline, so their silhouettes show more."""
    match reward.kind:
        case RewardKind.HAT:
            image, light = characters.hat(reward.name, size), _SHADE
        case RewardKind.BACK:
            image, light = cards.back(size * 5 // 7, False, reward.name), _PALE_SHADE
        case RewardKind.DIPLOMA:
            image, light = diploma.miniature(reward.name, size), _PALE_SHADE
        case _:
            assert_never(reward.kind)
    return image if earned else ornaments.silhouette(image, _SHADE, light)


def reward_name(reward: Reward) -> str:
    match reward.kind:
        case RewardKind.HAT:
            return names.hat_name(reward.name) if reward.name else _("No hat")
        case RewardKind.BACK:
            return names.back_name(reward.name)
        case RewardKind.DIPLOMA:
            return course_name(reward.name)
    assert_never(reward.kind)
