"""A slice of `python -m tests.benchmarks readers`."""

import pytest

from tests.readers.fuzz import READERS, damaged, is_accepted, sound


@pytest.mark.parametrize("name", READERS)
def test_a_sound_input_is_accepted_and_can_be_used(name, tmp_path):
    assert is_accepted(name, sound(name), tmp_path / "device", "nb")


@pytest.mark.sweep
@pytest.mark.parametrize("first_seed", range(4))
@pytest.mark.parametrize("name", READERS)
def test_a_damaged_input_can_be_used_or_is_refused_with_a_message(name, first_seed, tmp_path):
    """`is_accepted` raises if it is neither."""
    for seed in range(first_seed, 12, 4):
        is_accepted(name, damaged(name, seed), tmp_path / str(seed))
