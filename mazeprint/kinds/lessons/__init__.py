"""What `forks` and `quiz` share: their entries are questions, written out or read from a file."""

from mazeprint.config.section import Section
from mazeprint.kinds.lessons.flags import LESSON_FLAGS
from mazeprint.puzzles.kind import Kind, Value


class AskingKind(Kind[Value]):
    flags = LESSON_FLAGS
    is_a_lesson = True
    prose_keys = ("question",)

    @classmethod
    def texts(cls, section: Section) -> list[str]:
        return [
            " ".join(text for each in entry.written for text in (*each[:2], *each.wrong))
            for entry in cls.entries(section)
        ]

    @classmethod
    def files_read(cls, section: Section) -> list[str]:
        return [entry.listed.account for entry in cls.entries(section) if entry.listed]
