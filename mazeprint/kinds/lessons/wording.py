"""A question in the book's language."""

import re
from collections.abc import Mapping, Sequence

from mazeprint.config.labels import around_answer, fill_in, has_blank
from mazeprint.kinds.lessons.arithmetic import REMAINDER
from mazeprint.kinds.lessons.lesson import UNKNOWN, Asked
from mazeprint.support.errors import Refusal, quoted

_SHORTEST_LINE, _LONGEST_LINE = 4, 12  # In underscores.


def worded(asked: Asked, labels: Mapping[str, str], gap: str = UNKNOWN) -> str:
    """With `gap` where the answer goes, if it has such a place."""
    if not asked.operation:
        return gap.join(around_answer(asked.text or labels["which_is_right"]))
    label = labels[asked.operation]
    first, second, answer = (gap if term == UNKNOWN else term for term in asked.terms)
    if asked.terms[-1] != UNKNOWN and not has_blank(label, "answer"):
        message = f'missing numbers need {{answer}} in {quoted(label)}. Add " = {{answer}}".'
        raise Refusal("labels", message)
    return fill_in(label, first=first, second=second, answer=answer)


def worded_answer(asked: Asked, answer: str, labels: Mapping[str, str]) -> str:
    """Word a sum's remainder in the book's language. Any other answer stays as it is."""
    whole, has_remainder, left = answer.partition(REMAINDER)
    if asked.operation and has_remainder:
        return fill_in(labels["remainder"], answer=whole, remainder=left)
    return answer


def in_short(asked: Asked, labels: Mapping[str, str]) -> str:
    """Word a question for a room: "7 × 8" says enough, and two spellings need no question."""
    if not (asked.operation or asked.text):
        return ""
    text = worded(asked, labels)
    return re.sub(r" ?= ?\?$", "", text) if asked.operation else text


def with_a_line(asked: Asked, answers: tuple[str, ...], labels: Mapping[str, str]) -> str:
    """For the reader to write on. It is as long for a wrong answer as for the right one."""
    longest = 2 + max(map(len, answers))
    line = "_" * min(_LONGEST_LINE, max(_SHORTEST_LINE, longest))
    text = worded(asked, labels, line)
    return text if "___" in text else f"{text} {line}"


def solved(asked: Asked, answer: str, labels: Mapping[str, str]) -> str:
    """What the key says."""
    text = worded(asked, labels, answer)
    return fill_in(labels["answer"], answer=answer) if text == worded(asked, labels) else text


def in_a_row(answers: Sequence[str]) -> str:
    return ("; " if any("," in answer for answer in answers) else ", ").join(answers)
