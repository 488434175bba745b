import pytest

import mazeprint

SHEET = "Class 3b;;\r\n;;\r\nNo.;Name;Level\r\n1;Ava;easy\r\n2;Łucja;HARD \r\n3;No;\r\n;;\r\n"
NAMES = ["Ava", "Łucja", "No"]


@pytest.fixture
def read(here):
    def run(text, name="class.csv"):
        (here / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        book = mazeprint.load({"names": name, "sections": [{}]})
        return [pupil.name for pupil in book.pupils], [pupil.level for pupil in book.pupils]

    return run


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SHEET,
        SHEET.replace(";", ","),
        SHEET.replace(";", "\t"),
        "sep=;\n" + SHEET.replace("Name", " NAME "),
        'Level,Notes,Pupil\neasy,"a; b",Ava\nhard,"two\nlines",Łucja\n,,No\nLevel,Notes,Pupil',
        "Ava, easy\nŁucja, hard\nNo",
    ],
)
def test_a_list_as_spreadsheets_save_it(read, text):
    assert read(text) == (NAMES, ["easy", "hard", None])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ava\n\nŁucja\n\nNo\n", NAMES),
        ("1. Ava\n2. Łucja\n3. No", NAMES),
        ("Our class\nName\nAva\nŁucja\nNo", NAMES),
        ("Zoe\u0308\nB, A\n", ["Zoë", "B, A"]),
        ("Last name;First name\nB;A\n", ["A B"]),
    ],
)
def test_a_list_as_people_type_it(read, text, names):
    assert read(text, "class.txt")[0] == names


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Class 3b\nAva\nZoë\n", ':1: "Class 3b" may be a title or a name'),
        ("Owls\n\nAva\nZoë\n", "may be a title"),
        ("1,Ava\n2,Zoë", 'heads one "Name"'),
        ("Name,Level\nAva,eazy", ':2: level: "eazy" is unknown. Did you mean "easy"?'),
        ("Name,Level\nAva,1\nZoë,2", "numbers are scores"),
        ("Name,Level\n,easy", ":2: this row has a level but no name"),
        ('Name\n"Ava\nZoë\nNo', "quotation mark"),
        ("Name\n", "has 0 names"),
        ("Ava\nZoë".encode("cp1252"), ":2: is not UTF-8"),
    ],
)
def test_an_unclear_list_is_refused(read, text, words):
    with pytest.raises(mazeprint.MazeprintError, match=r"class\.csv") as caught:
        read(text)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("PK", "class.xlsx", "is a spreadsheet"),
        ("Name\nAva\nTotal: 1", "class.csv", ':3: "Total: 1" is no name'),
        ("Name\nAva\n17", "class.csv", ':3: "17" is no name'),
        ("Level\neasy", "class.csv", "has no column of names"),
    ],
)
def test_what_is_no_list_of_names_is_refused(read, text, name, words):
    with pytest.raises(mazeprint.MazeprintError) as caught:
        read(text, name)
    assert words in str(caught.value)


def test_a_level_comes_from_the_row_in_the_books_language_or_else_from_the_config(here):
    (here / "a.csv").write_text("Name;Vorname;Nachname;Stufe\nx;Ava;B;Leicht\ny;Jo;C;\nz;Li;D;35")
    names = [{"name": "a.csv", "level": "hard"}]
    pupils = mazeprint.load({"names": names, "language": "de", "sections": [{}]}).pupils
    assert [(p.name, p.level) for p in pupils] == [
        ("Ava B", "easy"),
        ("Jo C", "hard"),
        ("Li D", 35),
    ]
