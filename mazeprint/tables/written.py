"""A teacher's own question, and what it must meet before it is printed."""

from typing import NamedTuple

from mazeprint.support.errors import quoted
from mazeprint.tables.sums import is_also_right, is_right


class Written(NamedTuple):
    """A question with its answers. With no wrong ones, it borrows the answers to the others."""

    question: str
    answer: str
    wrong: tuple[str, ...] = ()

    def mistake(self, decimal_mark: str = "") -> str | None:
        """Return the cause and the fix, if its answer is false or a wrong one is right."""
        question, answer = quoted(self.question), quoted(self.answer)
        if self.answer in self.wrong:
            return f"{answer} is both right and wrong. Remove one."
        if is_right(self.question, self.answer, decimal_mark) is False:
            return (
                f"{answer} is not the answer to {question}. Correct it; or if it is no plain sum, "
                'add a word that says so, such as "Estimate".'
            )
        for other in self.wrong:
            if is_also_right(self.question, self.answer, other):
                return f"{quoted(other)} answers {question} as well as {answer} does. Remove it."
        return None
