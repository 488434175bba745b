"""Weighs the columns of a table of questions, and takes the one clear reading or asks the user."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations, compress, islice
from statistics import mean

from mazeprint.support.errors import MazeprintError, quoted
from mazeprint.tables.question_columns import NONE, Columns, Reading, setting_hint
from mazeprint.tables.question_layout import CLOZE, asks, block_of_questions, role_of
from mazeprint.tables.table import Block, Column, Table, best_readings
from mazeprint.tables.words import has_word_for, plain

# What a heading is worth for a column that asks, and for one that answers.
_SIDES = {"word": 3.0, "meaning": 3.0, "subject": 2.0, "": 1.0, "aside": -1.0}
_ASKING = _SIDES | {"question": 6.0, "sentence": 0.0}
_ANSWERING = _SIDES | {"right": 7.0, "answer": 6.0}
_OF_SPELLINGS = "word", "subject", "right", "aside", ""  # What may head a list of words alone.
# What the cells add to that, or take from it.
_FOR_ASKING = 4.5
_FOR_A_WORD_AND_ITS_MEANING = 3
_FOR_LIKE_WRONG_ANSWERS = 4
_FOR_A_NUMBERING = -6
_FOR_GAPS = -5
_FOR_REPEATS = -2
_FOR_BEING_HIDDEN = -2
_LEAST_WEIGHT = 1.5
_ALIKE = 0.72  # The least likeness of a word and its misspelling.
_LONGEST_ANSWER = 16  # Characters.
_ROWS_TO_COMPARE = 30
_COLUMNS_TO_WEIGH = 20  # Each is tried with each other.


def reading_of(table: Table, asked: Columns, *, only_words: bool) -> Reading:
    """Decide which column is which. If in doubt, raise an error with the setting to settle it."""
    block, doubtful = block_of_questions(table, asked.names)
    if not block.body:
        raise table.error("has 0 questions. Write one a row.")
    weigher = _ColumnWeigher(block, asked)
    weighed = list(weigher.word_readings() if only_words or asked.spelling else weigher.readings())
    best = best_readings(each for each in weighed if each[0] >= _LEAST_WEIGHT)
    if len(best) != 1:
        raise _unclear_columns_error(block, best or best_readings(weighed), len(best))
    if doubtful and not asked.names:
        headed = Block(table, doubtful)
        question = best[0].question and headed.column(best[0].question.index)
        with_headings = Reading(headed, question, headed.column(best[0].answer.index))
        raise table.error(
            f"{', '.join(map(quoted, doubtful.filled))} may be the headings, or the first to ask. "
            f"{setting_hint(table, with_headings.as_setting())} for headings; "
            f"or else {best[0].as_setting()}.",
            doubtful.line,
        )
    return best[0]


def _unclear_columns_error(block: Block, readings: list[Reading], fitting: int) -> MazeprintError:
    table, line = block.table, (block.heading or block.body[0]).line
    if fitting > 1:
        first, second = readings[:2]
        return table.error(
            f"can be read in more than one way: {first.in_words()}; or {second.in_words()}. "
            f"{setting_hint(table, first.as_setting())}, or name the columns that you mean.",
            line,
        )
    if sum(bool(column.cells) for column in block.columns) == 1:
        return table.error("has one column, and it is no list of words. Add the answers.", line)
    if "choice" in (roles := _roles(block)) and not {"right", "answer"} & set(roles):
        return table.error(
            "no column says which choice is right, and colour or bold type is not read. "
            'Add a column "Correct", with each right answer or its number.',
            line,
        )
    example = readings[0].as_setting() if readings else "columns: {question: A, answer: B}"
    return table.error(
        'it is unclear which column has the right answers. Head the columns "Question" and '
        f'"Answer", or name them. {setting_hint(table, example)}, with the columns that you mean.',
        line,
    )


class _ColumnWeigher:
    """Weighs each reading of a block by its headings and by all its cells."""

    def __init__(self, block: Block, asked: Columns) -> None:
        self.block, self.asked = block, asked
        self.roles = _roles(block)
        given = asked.answer or asked.position or asked.spelling
        self.answer = block.column_called(given) if given else None
        is_named = asked.question and asked.question.lower() != NONE
        self.question = block.column_called(asked.question) if is_named else None
        self.wrong = self._columns_for("wrong", "wrong")
        self.choices = self._columns_for("choices", "choice")
        if self.wrong and all(self.roles[each.index] == "choice" for each in self.wrong):
            self.wrong, self.choices = (), self.wrong  # The right one may be among them.
        taken = {column.index for column in (*self.wrong, *self.choices)}
        filled = (each for each in block.columns if each.share(lambda cell: cell.strip("_")))
        self.free = [each for each in filled if each.index not in taken]  # No lines to write on.
        if block.table.is_flashcards and not asked.names:
            self.free = self.free[:2]
        likeliest = sorted(self.free, key=self._priority, reverse=True)[:_COLUMNS_TO_WEIGH]
        self.free = [each for each in self.free if each in likeliest]
        self.penalties = {
            column: _penalty(column) + _FOR_A_NUMBERING * self._numbers_rows(column)
            for column in self.free
        }
        self.asks = {column: column.share(asks) > 1 / 2 for column in self.free}

    def word_readings(self) -> Iterator[tuple[float, Reading]]:
        for column in [self.answer] if self.answer else self.free:
            if self.answer or _are_words(column):
                is_named = self.roles[column.index] == "word"
                weight = self._weight_as_answer(column) + 1 + 2 * is_named
                yield weight, Reading(self.block, None, column)

    def readings(self) -> Iterator[tuple[float, Reading]]:
        """Yield every plausible reading of the columns, with its weight."""
        for column in self.free[:1]:
            if column.share(CLOZE.search) == 1:  # Each question holds its own answer.
                yield _ASKING["question"], self._reading(column, column)
                return
        if self.asked.question.lower() != NONE:
            yield from self._question_and_answer_readings()
        is_empty = (not each.cells and each.heading for each in self.block.columns)
        asking = {"question", "word", "meaning"}.intersection(compress(self.roles, is_empty))
        if self.question or (asking and not self.asked.question):
            return
        for answer in [self.answer] if self.answer else self.free:
            # A column that is not read might be the questions: "to" and "too" are both words.
            rest = [each for each in self.free if each != answer and self._may_ask(each, answer)]
            if rest and not self.asked.question:
                continue
            is_a_list = _are_words(answer) and self.roles[answer.index] in _OF_SPELLINGS
            is_spelt = any(self._misspells(each, answer) for each in self.choices)
            if self.wrong or self.asked.question or (is_spelt if self.choices else is_a_list):
                weight = self._weight_as_answer(answer) + 1
                is_alone = len(self.free) == 1 and is_a_list
                weight = max(weight, _LEAST_WEIGHT) if is_alone else weight
                yield weight, self._reading(None, answer)

    def _question_and_answer_readings(self) -> Iterator[tuple[float, Reading]]:
        """Yield the better reading of each pair of columns as question and answer, weighted."""
        for left, right in combinations(self.free, 2):
            both = [
                (self._weight_as_pair(question, answer), self._reading(question, answer))
                for question, answer in ((left, right), (right, left))
                if self.question in (None, question) and self.answer in (None, answer)
            ]
            if not both:
                continue
            # A word asks for its meaning, and else the left for the right. But definitions
            # are too long to print as answers.
            both.sort(key=lambda each: self.roles[each[1].answer.index] == "word")
            both.sort(key=lambda each: _has_long_answers(each[1].answer) and not self.wrong)
            clear = best_readings(both)
            weight, reading = next((each for each in both if each[1] in clear), both[0])
            yield weight, reading
            is_unheaded = not self.block.heading and not self.asked.names
            if is_unheaded and not self.block.table.is_flashcards and self._misspells(right, left):
                yield weight, Reading(self.block, None, left, (right,))

    def _numbers_rows(self, column: Column) -> bool:
        """Whether a column only numbers the rows. After "uno", "dos" and "tres" it answers."""
        is_first = all(each.counts_up for each in self.free if each.index < column.index)
        role = self.roles[column.index]
        is_placed_so = is_first or role in ("aside", "question") or len(set(column.cells)) == 1
        return column.counts_up and is_placed_so and role not in ("word", "meaning")

    def _priority(self, column: Column) -> tuple[bool, float]:
        """Return a sort key that is highest for columns that the user names or are well headed."""
        worth = (_ASKING | _ANSWERING).get(self.roles[column.index], 0)
        return column in (self.question, self.answer), worth

    def _reading(self, question: Column | None, answer: Column) -> Reading:
        """Return the reading with this question and answer, and the wrong answers and choices."""
        return Reading(self.block, question, answer, self.wrong, self.choices)

    def _weight_as_pair(self, question: Column, answer: Column) -> float:
        weight = self._weight_as_question(question, answer) + self._weight_as_answer(answer)
        if {self.roles[question.index], self.roles[answer.index]} == {"word", "meaning"}:
            weight += _FOR_A_WORD_AND_ITS_MEANING
        is_only_pair = len(self.free) == 2 and all(self.roles[each.index] for each in self.free)
        return max(weight, _LEAST_WEIGHT) if is_only_pair and weight > _FOR_A_NUMBERING else weight

    def _weight_as_question(self, column: Column, answer: Column) -> float:
        role = self.roles[column.index]
        if column == self.question:
            return _ASKING["question"]
        if role not in _ASKING or (role != "question" and self._gives_away(column, answer)):
            return float("-inf")
        return _ASKING[role] + _FOR_ASKING * self.asks[column] + self.penalties[column]

    def _weight_as_answer(self, column: Column) -> float:
        role = self.roles[column.index]
        if column == self.answer:
            return _ANSWERING["right"]
        if role not in _ANSWERING:
            return float("-inf")
        is_misspelt = any(self._misspells(each, column) for each in self.wrong[:1]) or (
            role == "word" and any(has_word_for("misspelt", each.heading) for each in self.wrong)
        )
        weight = _ANSWERING[role] + _FOR_LIKE_WRONG_ANSWERS * is_misspelt
        if role in ("right", "answer"):  # Such a column may well read 1, 2, 2, 3.
            return weight + _FOR_GAPS * (column.fullness < 1 / 2)
        return weight + self.penalties[column]

    def _may_ask(self, column: Column, answer: Column) -> bool:
        """Whether a column could be the questions: it is no numbering, aside or example."""
        is_aside = self._numbers_rows(column) or self.roles[column.index] == "aside"
        return not is_aside and not self._gives_away(column, answer)

    def _pairs(self, first: Column, second: Column) -> list[tuple[str, str]]:
        """Return the two columns' cells in lower case, from the first rows that have both."""
        pairs = ((row.cell(first.index), row.cell(second.index)) for row in self.block.body)
        filled = ((a.casefold(), b.casefold()) for a, b in pairs if a and b)
        return list(islice(filled, _ROWS_TO_COMPARE))

    def _gives_away(self, column: Column, answer: Column) -> bool:
        """Whether a column holds sentences that use the answers, as examples do."""
        pairs = self._pairs(column, answer)
        uses = [
            len(text.split()) > len(word.split())
            and not asks(text)
            and bool(plain(word))
            and f" {plain(word)}" in f" {plain(text)}"
            for text, word in pairs
        ]
        return 2 * sum(uses) > len(pairs)

    def _misspells(self, column: Column, words: Column) -> bool:
        pairs = self._pairs(column, words)
        # A plural or another form of the word is no misspelling.
        likeness = [
            SequenceMatcher(None, a, b).ratio() * (a.isalpha() and not a.startswith(b))
            for a, b in pairs
        ]
        return mean(likeness or [0]) >= _ALIKE

    def _columns_for(self, key: str, role: str) -> tuple[Column, ...]:
        """Return the columns that the user lists under this key, or else those with this role."""
        if key in self.asked.model_fields_set:
            return tuple(map(self.block.column_called, getattr(self.asked, key)))
        if self.asked.model_fields_set & {"wrong", "choices"}:
            return ()
        others = (each for each in self.block.columns if each not in (self.question, self.answer))
        found = [each for each in others if self.roles[each.index] == role]
        labels = [re.search(r"\d|\b[A-F]\b", each.heading) for each in found]
        marks = [label[0] for label in labels if label]
        if role == "choice" and len(set(marks)) == len(found):  # A place counts by these.
            return tuple(found[marks.index(mark)] for mark in sorted(marks))
        return tuple(found)


def _roles(block: Block) -> list[str]:
    """Return each column's role, judged together: one "Answer" is right, and four are choices."""
    roles = [role_of(column.heading) for column in block.columns]
    for place in range(1, len(roles)):  # One "Wrong" may head several columns.
        if not block.columns[place].heading and roles[place - 1] in ("wrong", "choice"):
            roles[place] = roles[place - 1]
    numbered = [
        role == "answer" and bool(re.search(r"\d|\b[A-F]\b", column.heading))
        for role, column in zip(roles, block.columns, strict=True)
    ]
    has_right = "right" in roles and roles.count("answer") > 1
    has_several_labels = roles.count("label") > 1
    for place, role in enumerate(roles):
        if role == "label":
            roles[place] = "choice" if has_several_labels else "answer"
        elif role == "answer" and (has_right or (numbered[place] and sum(numbered) > 1)):
            roles[place] = "choice"
    if roles.count("choice") == 1:  # It lists them all, or is such as "Multiple choice" over "yes".
        place = roles.index("choice")
        if block.columns[place].share(re.compile("[,;|/\n]").search) <= 1 / 2:
            roles[place] = "aside"
    return roles


def _penalty(column: Column) -> float:
    """Return a negative weight for a column that is sparse, repetitive or hidden, as notes are."""
    return (
        _FOR_GAPS * (column.fullness < 1 / 2 or column.share(lambda cell: "://" in cell) > 1 / 2)
        + _FOR_REPEATS * (column.variety <= 1 / 2)
        + _FOR_BEING_HIDDEN * column.is_hidden
    )


def _has_long_answers(column: Column) -> bool:
    return column.share(lambda cell: len(cell) > _LONGEST_ANSWER) > 1 / 2


def _are_words(column: Column) -> bool:
    """Whether most of a column's cells are words or short phrases, and no questions."""

    def is_word_or_short_phrase(cell: str) -> bool:
        return bool(plain(cell)) and len(cell.split()) <= 3 and not asks(cell)

    return column.share(is_word_or_short_phrase) > 1 / 2
