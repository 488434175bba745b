"""What the puzzles with rules share. It is no kind itself, and any kind may import it."""

from mazeprint.score.floors import Flaw

MOST_WITHOUT_THE_RULE = 0.8  # The shortest way with the rule ignored, as a share of the answer.

NO_ANSWER = Flaw("no answer")
SECOND_ANSWER = Flaw("more than one answer")
IDLE_RULE = Flaw("the rule is not needed")
