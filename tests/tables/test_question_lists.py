"""Files of questions, as teachers and their tools save them."""

import re
from pathlib import Path

import openpyxl
import pytest
import yaml

import mazeprint
from mazeprint.kinds.lessons.settings import lesson_of

SAVED = Path(__file__).with_name("saved")


def lesson(setting):
    return lesson_of(mazeprint.load({"sections": [{"forks": setting}]}).config.sections[0].forks)


CLEAN = [("Best ___, for ever", "friend", ("freind", "frend")), ("Hund", "dog", ())]


@pytest.mark.parametrize(
    "text",
    [
        'Question,Answer,Wrong,Wrong\n"Best ___, for ever",friend,freind,frend\nHund,dog\n',
        "\ufeffWeek 3;;\r\n\r\nFRAGE;Antwort;Falsch;\r\nBest ___, for ever;friend;freind;frend\r\n"
        ";;;\r\nHund;dog;;\r\n",
        "No.\tRight answer\tWord\tWrong answer 1\tWrong answer 2\tNotes\n"
        "1\tfriend\tBest ___, for ever\tfreind\tfrend\thard\n2\t dog \tHund\n",
    ],
    ids=["clean", "from Excel", "other columns"],
)
def test_a_file_of_questions_as_people_save_it(here, text):
    (here / "words.csv").write_bytes(text.encode())
    assert list(lesson("words.csv").written) == CLEAN


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Question,Answer 1,Answer 2,Correct answer\nq,a,b,b", ("q", "b", ("a",))),
        ("Word,Question,Answer,Wrong\ncat,It meows,puss,dog", ("It meows", "puss", ("dog",))),
        ("Question no.,Question,Word,Wrong\n1,It meows,cat,dog", ("It meows", "cat", ("dog",))),
        ("Word,Meaning\nHund,dog\nKuh,cow", ("Hund", "dog", ())),
        ("Word,Meaning\ncub,a young lion or bear\nkid,goat", ("cub", "a young lion or bear", ())),
        (
            "Term,Definition\ncub,a young lion or bear\nkid,a goat under one year",
            ("a young lion or bear", "cub", ()),
        ),
        ("Meaning,Word\ndog,Hund\ncow,Kuh", ("Hund", "dog", ())),
        ("English,German\ndog,Hund\ncow,Kuh", ("dog", "Hund", ())),
        ("Word,Word class,Spanish\ndog,noun,perro\nrun,verb,correr", ("dog", "perro", ())),
        ("Question,Answer 1,Answer 2,Correct\na,b,c,2", ("a", "c", ("b",))),
        ("Question,Option 2,Option 1,Correct\nq,x,y,1.0", ("q", "y", ("x",))),
        ("Question,Answers,,Correct\n,Answer A,Answer B,\nq,x,y,B", ("q", "y", ("x",))),
        ("Nr.;Aufgabe;;;;Ergebnis\n1;3;·;7;=;21\n2;3;·;8;=;24", ("3 · 7 =", "21", ())),
        (
            "First number,Sign,Second number,Answer\n3,+,7,10\n3,x,8,24\n9,-,1,8",
            ("3 + 7", "10", ()),
        ),
        ("Question,Answer,Wrong\nSpeed?,knots,km/h", ("Speed?", "knots", ("km/h",))),
        ('Question,Answer,Wrong\nWhere?,origin,"(1, 1)"', ("Where?", "origin", ("(1, 1)",))),
        ('Question,Answer,Wrong\nq,I do.,"Yes, I does."', ("q", "I do.", ("Yes, I does.",))),
        ('Question,Answer,Wrong,Wrong\nq,Rome,"Paris, Texas"', ("q", "Rome", ("Paris, Texas",))),
        ("Frage;Antwort;Falsch\n1 + 1;2;2,5", ("1 + 1", "2", ("2,5",))),
        ("French,Number\nun,1\ndeux,2\ntrois,3", ("un", "1", ())),
        ("Word,Meaning\nuno,1\ndos,2\ntres,3", ("uno", "1", ())),
        ("Frage,Antwort\n1. Mai,Arbeit\n3. Oktober,Einheit", ("1. Mai", "Arbeit", ())),
        ("Question,Answer\n- 3 + 5,2\n- 1 + 5,4", ("- 3 + 5", "2", ())),
        (
            "Q: Tom has 3.\nHe eats one. So?\nA: 2\nQ: Up?\nA: down",
            ("Tom has 3. He eats one. So?", "2", ()),
        ),
        (
            "Question,Answer,Wrong,Wrong,Wrong\nHalf,4,-,3,2\nDouble,6,-,5,7",
            ("Half", "4", ("3", "2")),
        ),
        ("Word 1,Word 2\nhot,cold\nbig,small\nup,down", ("hot", "cold", ())),
        ("Question,A,B,Answer\nq,x,y,A", ("q", "x", ("y",))),
        ("Question,(a),(b),Answer\nq,x,y,b)", ("q", "y", ("x",))),
        ("Question,Option 1,Option 2,Key\nq,A) x,B) y,B) y", ("q", "y", ("x",))),
        ("Question,Option 1,Option 2,Answer\nq,x,y,1\nr,x,y,0", ("q", "y", ("x",))),
        ("Question,Options,Answer\nq,x; y; z,y", ("q", "y", ("x", "z"))),
        ("Spelling,Answer key\nQuestion,Answer,Wrong\nHund,dog,cat", ("Hund", "dog", ("cat",))),
        ("Question text,Answer text\nright,wrong\nup,down", ("right", "wrong", ())),
        ("word,mot\ndog,chien\ncow,vache", ("word", "mot", ())),
        ("up,down\nhot,cold\nright,wrong\nin,out", ("up", "down", ())),
        ("Rounded,Answer,Wrong\n47,50,40\n42,40,50", ("47", "50", ("40",))),
        ("Word,Wrong,Sentence\nfriend,freind,My friend.", ("", "friend", ("freind",))),
        ("Spelling words,,Answer key\nQuestion,Answer,Wrong\nq,a,b", ("q", "a", ("b",))),
        ("Question,Answer\nright,wrong\nup,down", ("right", "wrong", ())),
        ("Sentence,Answer,Wrong\nMe ___!,too,to", ("Me ___!", "too", ("to",))),
        ("Question no.,Sentence,Answer,Wrong\n1,q __,a,b", ("q __", "a", ("b",))),
        ("Word,Meaning,Example sentence\nHund,dog,Er bellt.\nKuh,cow,Muh.", ("Hund", "dog", ())),
        ("Question,Correct answer?,Wrong answer no. 1,Wrong?\nq,a,b,c", ("q", "a", ("b", "c"))),
        ("Question (use ___ for the gap in it),Answer (number)\nq,7\nr,8", ("q", "7", ())),
        ("Question,Answer,Multiple choice\nq,a,yes\nr,b,no", ("q", "a", ())),
        ("German word,English meaning\nHund,dog\nfalsch,right", ("Hund", "dog", ())),
        ("Question,A,B,C,Answer\nq,x,y,z,y", ("q", "y", ("x", "z"))),
        ("Question,Answer,Wrong,Feedback if wrong\nq,a,b,Try again", ("q", "a", ("b",))),
        ("Word,Wrong spelling,Meaning\nfriend,freind,a pal", ("a pal", "friend", ("freind",))),
        ("Word,Misspelling,Meaning\nfriend,freind,a pal", ("a pal", "friend", ("freind",))),
        ("Word,Meaning,Wrong\nHund,dog,cat", ("Hund", "dog", ("cat",))),
        ("Word,Translation,Wrong word\nHund,dog,cat", ("Hund", "dog", ("cat",))),
        ("Answer,Wrong,Write it\nfriend,freind,______", ("", "friend", ("freind",))),
        ("Question,What is the correct answer?,Wrong\nq,a,b", ("q", "a", ("b",))),
        ("Wort;Bedeutung / Erklärung\nHund;dog\nKuh;cow", ("Hund", "dog", ())),
        ("Question #,Question text,Answer\n1.,q,a\n3.,r,b", ("q", "a", ())),
        ("Term,Sentence,Answer,Wrong\nAutumn,Me ___!,too,to", ("Me ___!", "too", ("to",))),
        ("Week,Word,Wrong\n3,friend,freind", ("", "friend", ("freind",))),
        ("Word,Wrong\nfriend,freind", ("", "friend", ("freind",))),
        ("Correct,Incorrect\nfriend,freind", ("", "friend", ("freind",))),
    ],
)
def test_which_column_is_which(here, text, written):
    (here / "words.csv").write_text(text)
    assert lesson("words.csv").written[0] == written


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Question,Answer 1,Answer 2\na,b,c\n",
            "words.csv:1: no column says which choice is right",
        ),
        ("Question,A,B,Answer\nq,x,y,y\nr,x,y,z\n", 'words.csv:3: "z" is none of'),
        ("Question,A,B,Answer\nq,x,y,2\nr,x,y,3\n", 'words.csv:3: "3" is none of'),
        ("Question,Answer\nHund,dog\n\nAnswer,Question\ncat,Katze", ":4: a second table"),
        ("Hund,dog\nKuh,cow\nja,yes,sure\nnein,no", "words.csv:3: this row has more cells"),
        ("Question,Answer,Wrong,Wrong\nTen hundreds,1,000,900", ":2: this row has more cells"),
        ("Question,Answer\n2/4 is,02-Jan\nq,a", "took a fraction for the date"),
        ("Question,Answer\nq,#REF!\nr,a", ":2: #REF! is a spreadsheet's error"),
        ("Question,Answer\n2 + 2,4\n7 x 8,54", 'words.csv:3: "54" is not the answer to "7 x 8"'),
        ("Question,Answer,Wrong\n1/4 + 1/4,1/2,2/4", '"2/4" answers "1/4 + 1/4" as well'),
        ("Question,A,B,Answer\nq,x,y,1E+00", 'words.csv:2: "1E+00" is none of'),
        ("Word,Meaning\n,dog\n,cat", "words.csv:1: has one column"),
        ("A,B,Correct\nred,blue,1\nred,green,2", "words.csv:1: it is unclear"),
        ("7 + ? = 15\n3 + ? = 6", "Add the answers"),
        ("word\nwork\nworld", "may be the headings"),
        ("Hund, dog\nKuh, cow\nPferd, horse, pony", "words.csv:3: this row has more cells"),
        ("Question,Answer\n", "has 0 questions"),
        ("Question,Answer\na,b\nc,\n", "words.csv:3: this row has no answer"),
        ("Question,Answer\nBig, or small,big\n", "words.csv:2: this row has more cells"),
        ("Question,Answer,Wrong\na,b,b\n", '"b" is both right and wrong'),
        ("Question,Answer\na,b\n", '"a" has no wrong answer'),
    ],
)
def test_a_file_that_is_in_doubt_is_refused_at_its_row(here, refusal, text, words):
    (here / "words.csv").write_text(text)
    assert words in refusal({"forks": "words.csv"})


@pytest.mark.parametrize(
    ("file", "place", "written"),
    [
        ("answer-is-a-position.csv", 2, ("2 + 2", "4", ("1", "3", "2"))),
        ("quiz-export.csv", 0, ("rojo", "red", ("blue", "green"))),
        ("flashcards.txt", 0, ("rojo", "red", ())),
        ("markup.txt", 0, ("rojo", "red", ())),
        ("percent.xlsx", 6, ("7/20 as a percentage", "35%", ())),
        ("money-time-fraction.xlsx", 1, ("Simplify 2/6", "1/3", ("2/3",))),
        ("money-time-fraction.xlsx", 2, ("75p + 75p", "£1.50", ("£1.40",))),
        ("money-time-fraction.xlsx", 3, ("Half past three", "3:30", ("4:30",))),
        ("superscript.xlsx", 3, ("6²", "36", ("12",))),
        ("fraction-as-date.xlsx", 0, ("Simplify 2/4", "1/2", ("1/4",))),
        ("list-in-a-cell.csv", 0, ("She is my ___.", "friend", ("freind", "frend"))),
        ("list-in-a-cell.csv", 1, ("I like ___.", "cats", ("catz", "kats"))),
    ],
)
def test_cells_are_read_as_their_author_means_them(file, place, written):
    assert lesson(str(SAVED / file)).written[place] == written


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("thousands-comma.csv", ":2: this row has more cells than there are headings"),
        ("same-question-twice.csv", "rows 2 and 3 both ask"),
    ],
)
def test_a_file_that_would_print_a_wrong_key_is_refused(refusal, file, words):
    assert words in refusal({"forks": str(SAVED / file)})


KAHOOT = """,Quiz template,,,,,,
,"Add questions, at least two answers and the correct one.",,,,,,
,,,,,,,
,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,\
Answer 3 - max 75 characters,Answer 4 - max 75 characters,"Time limit (sec) – 5, 10, 20",\
Correct answer(s) - choose at least one
1,A baby dog?,cub,puppy,calf,,20,2
2,Which can fly?,owl,cow,bat,pig,20,"1,3"
3,,,,,,,
"""
BLOOKET = """"Blooket
Import Template",,,,,,,
Question #,Question Text,Answer 1,Answer 2,"Answer 3
(Optional)","Answer 4
(Optional)","Time Limit (sec)
(Max: 300 seconds)","Correct Answer(s)
(Only include Answer #)"
1,A baby dog?,cub,puppy,calf,,20,2
2,Which can fly?,owl,cow,bat,pig,20,"1, 3"
3,,,,,,,
"""
QUIZIZZ = """Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Correct Answer,\
Time in seconds,Image Link,Answer explanation
The question (required),Its type,For option 1,For option 2,For option 3,For option 4,\
The correct option (1-5),In seconds,Of an image,Why the answer is so
A baby dog?,Multiple Choice,cub,puppy,calf,,2,20,https://example.org/a.png,
Do you like dogs?,Poll,yes,no,,,,20,,
Which can fly?,Checkbox,owl,cow,bat,pig,"1,3",20,,Bats have wings.
"""


@pytest.mark.parametrize("text", [KAHOOT, BLOOKET, QUIZIZZ], ids=["Kahoot", "Blooket", "Quizizz"])
def test_the_layouts_that_question_tools_export(here, text):
    (here / "a.csv").write_text(text, "utf-8")
    assert list(lesson("a.csv").written) == [
        ("A baby dog?", "puppy", ("cub", "calf")),
        ("Which can fly?", "owl", ("cow", "pig")),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "rojo\tred\n3 < 5\ttrue\nH₂O\twater",
        "rojo,red;3 < 5,true;H₂O,water",
        "rojo - red\n3 < 5 - true\nH₂O - water",
        "Week 3\n\n1. rojo = red\n2. 3 < 5 = true\n3. H₂O = water",
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        'a1\tY3\t<b>rojo</b>&nbsp;[sound:rojo.mp3]\t"<div class=""x"">red</div>"\tcolors\n'
        "b2\tY3\t3 < 5\ttrue<br>\tmaths\nc3\tY3\tH<sub>2</sub>O\twater\t\n"
        'd4\tY3\t"<img src=""dog.png"">"\tdog\t',
        "#separator:Pipe\n#columns:Tags|Front|Back\na|rojo|red\nb|3 &lt; 5|true\nc|H₂O|water",
    ],
    ids=["Quizlet", "in one line", "dashes", "numbered", "Anki", "Anki's headings"],
)
def test_the_layouts_of_flashcards(here, text):
    (here / "cards.txt").write_text(text, "utf-8")
    cards = [("rojo", "red", ()), ("3 < 5", "true", ()), ("H₂O", "water", ())]
    assert list(lesson("cards.txt").written) == cards


def test_a_gap_in_an_anki_card_is_its_answer(here):
    (here / "a.txt").write_text("#html:true\n{{c1::Owls::bird}} hoot.\tExtra\nDogs {{c1::bark}}.\t")
    assert [each[:2] for each in lesson("a.txt").written] == [
        ("___ hoot.", "Owls"),
        ("Dogs ___.", "bark"),
    ]


def test_tags_stay_where_they_are_the_lesson(here):
    (here / "a.csv").write_text("Question,Answer\nFor bold?,<b>\nWhat does <br> make?,a break")
    assert [each[:2] for each in lesson("a.csv").written] == [
        ("For bold?", "<b>"),
        ("What does <br> make?", "a break"),
    ]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("German,English,French\nHund,dog,chien\nKuh,cow,vache", ("Hund", "dog", ())),
        ("Gebiet,Sitz\nBayern,München\nHessen,Wiesbaden", ("Bayern", "München", ())),
        ("Legs?,2,4\nWings?,0,2", ("Legs?", "2", ())),
        ("because,becuase\nfriend,freind", ("because", "becuase", ())),
        ("Viech,Jong\nHund,dog\nKuh,cow\nMaus,mouse", ("Hund", "dog", ())),
        ("Question,A,B,Answer\nEyes?,2,1,1\nNoses?,2,1,2", ("Eyes?", "2", ("1",))),
    ],
)
def test_an_ambiguous_file_gets_a_question_and_the_line_in_it_works(here, refusal, text, first):
    (here / "a.csv").write_text(text)
    message = refusal({"forks": "a.csv"})
    assert re.match(r"forks: a\.csv:\d", message) and "\n" not in message
    assert lesson(yaml.safe_load(re.search(r"\{file: .*?}}", message)[0])).written[0] == first


@pytest.mark.parametrize(
    ("columns", "first"),
    [
        (
            {"question": "B", "answer": "Correct", "wrong": ["D", "E"]},
            ("Kuh", "cow", ("cat", "cub")),
        ),
        ({"question": "correct", "answer": "Deutsch", "wrong": "none"}, ("cow", "Kuh", ())),
        ({"question": "none", "answer": "C", "wrong": "x"}, ("", "cow", ("cat",))),
        ({"question": "B", "position": "No", "choices": ["E", "C"]}, ("Kuh", "cub", ("cow",))),
    ],
)
def test_the_user_may_say_which_column_is_which(here, columns, first):
    (here / "a.csv").write_text("No,Deutsch,Correct,x,y\n1,Kuh,cow,cat,cub\n2,Hund,dog,hog,log")
    assert lesson({"file": "a.csv", "columns": columns}).written[0] == first


def test_one_sheet_of_several_must_be_named(here, refusal):
    book = openpyxl.Workbook()
    book.active.append(["Type your words on the other sheets."])
    for name in "owl", "fox":
        sheet = book.create_sheet(name)
        for row in ["Question", "Answer", "Wrong"], ["Who?", name, "no one"]:
            sheet.append(row)
    book.save("a.xlsx")
    assert "{file: a.xlsx, sheet: owl}" in refusal({"forks": "a.xlsx"})
    assert lesson({"file": "a.xlsx", "sheet": "Fox"}).written[0].answer == "fox"


def test_every_build_says_how_the_file_was_read(cli, here):
    (here / "a.csv").write_text("Week 3\nWord,Meaning,Notes\nHund,dog,easy\nKuh,cow,")
    out = cli("maze", "-o", "a.pdf", "--forks", "a.csv", "--columns", "answer: Word")[1]
    assert out.splitlines()[0] == (
        '2 questions from a.csv: "Meaning" asks and "Word" answers. First: "dog", with the '
        'answer "Hund". Not read: "Notes". Left out: row 1 ("Week 3").'
    )


@pytest.mark.parametrize(
    "text",
    [
        "Quiz\n1. A baby dog?\na) cub\nb) puppy\nKey: b\n2. Up, or down?\na) up\nb) down\nKey: a",
        "A baby dog?\nA. cub\n*B. puppy\nUp, or down?\nA. up (correct)\nB. down",
    ],
)
def test_questions_that_are_typed_down_the_page(here, text):
    (here / "a.txt").write_text(text)
    questions = [("A baby dog?", "puppy", ("cub",)), ("Up, or down?", "up", ("down",))]
    assert list(lesson("a.txt").written) == questions


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (
            "Owls - tricky words\nSpring 2, week 3\n\n• said\n• have\n• like\n• some\nThank you!",
            ["said", "have", "like", "some"],
        ),
        ("German,English,,German,English\nHund,dog,,Kuh,cow\nEi,egg,,,", ["dog", "egg", "cow"]),
        ("Owls - words, Spring 2\n\n•\tsaid\n•\thave\n•\tlike", ["said", "have", "like"]),
        ("Week 14:\nsaid, have, like,\nsome, come.", ["said", "have", "like", "some", "come"]),
        (
            "German,English,Hund,dog\nGerman,English,Ei,egg\nGerman,English,Kuh,cow",
            ["dog", "egg", "cow"],
        ),
        ("English,German,Example\ndog,Hund,Is it a pet?\negg,Ei,Eat it.", ["Hund", "Ei"]),
        (
            "Tricky words\n\nWeek 1,Week 2\nthe,into\nsaid,was\nthey,",
            ["the", "said", "they", "into", "was"],
        ),
        ("Q: Hund\nA: dog\n\nQ: Kuh\nA: cow", ["dog", "cow"]),
        ("Word,Number\neins,1\nfünf,5\nzehn,10\nTotal,16", ["1", "5", "10"]),
        (
            "Week 6\nTest on Friday!\n\n1. said\n2. would\n3. Monday\n4. year",
            ["said", "would", "Monday", "year"],
        ),
        ("Spellings\nsaid\nwould\n\na lot\nWeek 7\ntime", ["said", "would", "a lot", "time"]),
    ],
)
def test_only_titles_and_totals_are_left_out(here, text, answers):
    (here / "a.txt").write_text(text, "utf-8")
    assert [each.answer for each in lesson("a.txt").written] == answers
