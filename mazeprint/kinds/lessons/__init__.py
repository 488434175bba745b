"""What the teaching kinds share: sums, spellings, written questions, and the flags for them."""

from mazeprint.config.section import Section
from mazeprint.kinds.lessons.flags import apply_lesson_flags
from mazeprint.kinds.lessons.lesson import Lesson
from mazeprint.kinds.lessons.settings import lesson_of
from mazeprint.puzzles.kind import Kind, Value


class AskingKind(Kind[Value]):
    """A kind whose entries are questions, written out or read from a file: `forks` or `quiz`."""

    apply_flags = staticmethod(apply_lesson_flags)
    prose_keys = ("question",)
    is_a_lesson = True

    @classmethod
    def lesson(cls, section: Section) -> Lesson:
        return lesson_of(cls.entries(section))

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        """Return each entry's written questions and answers, to be checked against the fonts."""
        return [
            " ".join(text for each in entry.written for text in (*each[:2], *each.wrong))
            for entry in cls.entries(section)
        ]

    @classmethod
    def files_read(cls, section: Section) -> list[str]:
        """Return a line of the summary for each file of questions, on how it was understood."""
        return [entry.listed.account for entry in cls.entries(section) if entry.listed]
