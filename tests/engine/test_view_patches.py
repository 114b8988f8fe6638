import copy

from hypothesis import given
from hypothesis import strategies as st
from pyjsonpatch import apply_patch

from sampan.engine.ui.view_patches import patch_between

VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.just("text"),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["a", "b"]), inner),
)


@given(VALUES, VALUES)
def test_another_implementation_turns_the_old_value_into_the_new_one(old, new):
    assert apply_patch(copy.deepcopy(old), copy.deepcopy(patch_between(old, new))).obj == new


def test_a_card_that_leaves_a_hand_is_one_change():
    hand = [{"id": name} for name in "abcd"]
    assert patch_between({"hand": hand}, {"hand": hand[:1] + hand[2:]}) == [{"op": "remove", "path": "/hand/1"}]
