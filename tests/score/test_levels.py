import pytest

from mazeprint.score.metrics import score_with_level


@pytest.mark.parametrize(
    ("score", "said"), [(79.97, "79 (hard)"), (80, "80 (expert)"), (23.6, "24 (easy)")]
)
def test_a_score_is_never_rounded_into_another_level(score, said):
    assert score_with_level(score) == said
