import re
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import yaml

import mazeprint
from mazeprint.book.ordering import orders_for
from mazeprint.studio.jobs.form import pasted_names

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
        ("Owls\nAva Oak\nBo Elm\nCy Ash", ':1: "Owls" may be a title or a name'),
        ("Ava Oak, Bo Elm\nCy Ash, Di Fir", ':1: "Ava Oak, Bo Elm" may be one pupil or several'),
        ("James\nAva\n\nLucas\nBo", '"James" may be a title or a name'),
        ("Ava Bo Cy Di Eve Fay", "may be one pupil or several"),
        ("Name,Reading,Maths\nAva,easy,hard", "level_column: Reading"),
        ("Name,,Name\nAva,,Jo", 'A ("Ava") or C ("Jo")'),
        ("Name,Ime\nava17,Ava\nbo22,Bo", "column: Ime"),
        ("Owls\n\nAva\nZoë\n", "may be a title"),
        ("Ava,Pine\nZoë,Elm", "column: [A, B]"),
        ("Name,Level\nAva,eazy", ':2: level: "eazy" is unknown. Did you mean "easy"?'),
        ("Name,Level\nAva,1\nZoë,2", "groups or scores?"),
        ("Name,Level\n,easy", ":2: this row has a level but no name"),
        ('Name\n"Ava\nZoë\nNo', "quotation mark"),
        ("Name\n", "has 0 names"),
        ("Ava\nZoë".encode("cp1252"), ":2: is not UTF-8 text. Name the spreadsheet itself"),
        ("Word 1,Word 2\nhot,cold\nHund,dog\nbig,small\nName,,Name\nup,down", "C (empty)"),
    ],
)
def test_an_unclear_list_is_refused(read, text, words):
    with pytest.raises(mazeprint.MazeprintError, match=r"class\.csv") as caught:
        read(text)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("PK", "class.xlsx", "cannot be read as a spreadsheet"),
        ("PK", "class.docx", "is a word processor's document"),
        ("Name\n" + "A\n" * 1001, "class.csv", "over 1,000 names"),
        ("Name\n" + "1\n" * 5001, "class.csv", "limit of 5,000 rows"),
        ("Name" + ",a" * 701, "class.csv", "limit of 700 columns"),
        ("Level,No\neasy,1", "class.csv", "has no column of names"),
    ],
    ids=range(6),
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


def loaded(names):
    return mazeprint.load({"names": names, "sections": [{}]})


@pytest.mark.parametrize(
    ("text", "names", "left_out"),
    [
        (
            'Student,ID,Quiz\n    Points Possible,,10\n"Pine, Ada",1,9\n"Student, Test",3,',
            ["Pine, Ada"],
            'row 2 ("Points Possible"), row 4 ("Student, Test")',
        ),
        (
            "Last Name,First Name,Quiz\nDate,,3 May\nPoints,,10\nPine,Ada,9",
            ["Ada Pine"],
            'row 2 ("Date"), row 3 ("Points")',
        ),
        (
            "sourcedId,role,givenName,familyName\nu1,student,Ada,Pine\nu2,teacher,Tess,Oak\n"
            "u3,guardian,Gil,Pine",
            ["Ada Pine"],
            'row 3 ("Tess Oak", "teacher"), row 4 ("Gil Pine", "guardian")',
        ),
        ("Student Names\nAnn\nBo", ["Ann", "Bo"], ""),
        ("Имя\nАда\nБорис", ["Ада", "Борис"], ""),
        ("Name\nSmith, Jo\nSmith, Al", ["Smith, Jo", "Smith, Al"], ""),
        ("Student,Name\nS17,Ann", ["Ann"], ""),
        (
            "Name\nAnn\nSum Yi Wong\nTotal: 2\n17",
            ["Ann", "Sum Yi Wong"],
            'row 4 ("Total: 2"), row 5 ("17")',
        ),
        (
            "Klasse 3b\nSchüler;24\n"
            "Nr.;Name;Vorname;Rolle\n1;Groß;Leon;Schüler\n2;Eich;Uta;Lehrerin",
            ["Leon Groß"],
            'row 1 ("Klasse 3b"), row 2 ("Schüler"), row 5 ("Uta Eich", "Lehrerin")',
        ),
        ("Teacher name,Class name,Pupil's name\nOak,3b,Ann", ["Ann"], ""),
        ("N°\tNom de l’élève\tPrénom\n1\tLe Goff\tÉlise", ["Élise Le Goff"], ""),
        ("Name,First name\nAda Pine,Ada\nLi,Li", ["Ada Pine", "Li Li"], ""),
        (
            "ID,Name,Room\n1,Smith, Jo,4\n2,King, Al, Jr.,5\n3,Bo,6",
            ["Smith, Jo", "King, Al, Jr.", "Bo"],
            "",
        ),
        ("Name, Notes\nAnn, shy, quiet", ["Ann"], ""),
        ("Roepnaam;Tussenvoegsel;Achternaam\nJan;van der;Berg", ["Jan van der Berg"], ""),
        ("Name,\nFirst,Last\nAda,Pine", ["Ada Pine"], 'row 1 ("Name")'),
        ("Name\nAda Pine,absent Monday", ["Ada Pine"], ""),
        ("Name:,Mrs Oak\nNo,Pupil\n1,Ada", ["Ada"], 'row 1 ("Name:")'),
        ("Pupil,Contact\n,Name\nAda,Gil", ["Ada"], 'row 2 ("Name")'),
        ("Name,Collected by\nA,Parent\nB,Guardian\nC,Child", ["A", "B", "C"], ""),
        ("Name,Type\nA,Member\nB,Student rep\nC,Teacher", ["A", "B"], 'row 4 ("C", "Teacher")'),
        ("Class 3b\nAva\nZoë\n", ["Ava", "Zoë"], 'row 1 ("Class 3b")'),
        ("Your name,Your child's name\nGil,Ava", ["Ava"], ""),
        ("Name,Student\nGil,Ava", ["Ava"], ""),
        ("Name,Status\nAva,Active\nBo,Withdrawn", ["Ava"], 'row 3 ("Bo", "Withdrawn")'),
        (
            "Name\nAva\nMax\nMark Low\nEd Tisch\nMin",
            ["Ava", "Max", "Mark Low", "Ed Tisch", "Min"],
            "",
        ),
        (
            "Name,Mark\nAva,1\nMax,2\nMean score,2\nMin,1",
            ["Ava", "Max"],
            'row 4 ("Mean score"), row 5 ("Min")',
        ),
        ("Name\nRed Team\nTable 2", ["Red Team", "Table 2"], ""),
        (
            "Ava Jones\nBo Ash\n\nEd Williams\nDi Elm",
            ["Ava Jones", "Bo Ash", "Ed Williams", "Di Elm"],
            "",
        ),
        ("Name\nAva and Bo\nCy and Di", ["Ava and Bo", "Cy and Di"], ""),
        ("Name,Status\nAva,Transferred in", ["Ava"], ""),
        (
            "First,Last,Nickname\nKay,Oak,Kit\nBo,Ash,N/A\nCy,Fir,-\nDi,Elm,-",
            ["Kit Oak", "Bo Ash", "Cy Fir", "Di Elm"],
            "",
        ),
        ("Name,Level\nAva,easy\nClass average,medium", ["Ava"], 'row 3 ("Class average")'),
        ("Name,Status\nAva,\nBo,Left school", ["Ava"], 'row 3 ("Bo", "Left school")'),
        (
            "Name\nTable 1\nTable 2\nTable 3\nTotal: 3",
            ["Table 1", "Table 2", "Table 3"],
            'row 5 ("Total: 3")',
        ),
        ("1,Ava\n2,Zoë", ["Ava", "Zoë"], ""),
        ("اسم الطالب\nسلمى", ["سلمى"], ""),
        ("Name,Mark\nAnn,9\n,9\nClass average,9", ["Ann"], 'row 3 ("9"), row 4 ("Class average")'),
    ],
    ids=range(38),
)
def test_only_pupils_are_read_and_each_other_row_is_named(here, text, names, left_out):
    (here / "a.csv").write_text(text, "utf-8")
    book = loaded("a.csv")
    assert [pupil.name for pupil in book.pupils] == names
    assert book.class_lists[0].partition(" Left out: ")[2].removesuffix(".") == left_out
    assert book.warnings == ()


def test_every_build_says_what_it_understood(cli, here):
    (here / "a.csv").write_text(SHEET, "utf-8")
    out = cli("maze", "-o", "a.pdf", "--names", "a.csv", "--size", 5)[1]
    assert out.splitlines()[0] == (
        '3 pupils from a.csv, column "Name", levels in "Level": "Ava" to "No". '
        'Left out: row 1 ("Class 3b").'
    )


@pytest.mark.parametrize(
    "text",
    [
        "Name,Group\nAva,easy\nZoë,hard",
        "Name;Level\nAva;leicht\nZoë;SCHWER",
        "Name;Level\nAva;einfach\nZoë;Difficult",
        "Groupe,Nom\nFacile,Ava\ndifficile,Zoë",
        "Name\nAva,facil\nZoë,moeilijk",
    ],
)
def test_a_column_of_level_words_in_any_language_is_the_level(read, text):
    assert read(text) == (["Ava", "Zoë"], ["easy", "hard"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name\nAva\n#N/A", "a.csv:3: #N/A is a spreadsheet's error"),
        ("First,Last\nAva,\nJo,#REF!", "a.csv:3: #REF! is a spreadsheet's error"),
        ("Name\n#BEZUG!\nAva", "a.csv:2: #BEZUG! is a spreadsheet's error"),
        ("Name,Group\nAva,easy\nAva,hard\nAva,esay", 'a.csv:4: "esay" is no level'),
    ],
)
def test_what_may_be_a_loss_is_warned_of(here, text, words):
    (here / "a.csv").write_text(text)
    book = loaded("a.csv")
    assert {pupil.name for pupil in book.pupils} == {"Ava"}
    assert words in str(*book.warnings)


def test_the_user_may_name_the_columns(here):
    (here / "a.csv").write_text("Name,Keresztnév,Becenév,Level\nPine,Ada,Addy,M", "utf-8")
    for column, name in ("becenév", "Addy"), ("c", "Addy"), (["Keresztnév", "Name"], "Ada Pine"):
        (pupil,) = loaded({"name": "a.csv", "column": column, "level_column": "none"}).pupils
        assert (pupil.name, pupil.level) == (name, None)
    with pytest.raises(mazeprint.MazeprintError, match=r'no column "Pupil".*"Keresztnév"'):
        loaded({"name": "a.csv", "column": "Pupil"})
    with pytest.raises(mazeprint.MazeprintError, match='"column" is for a file'):
        loaded({"name": "Ava", "column": "B"})


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Mia, Ben,Leon,", ["Mia", "Ben", "Leon"]),
        ("Smith, Jo; Li, Al", ["Smith, Jo", "Li, Al"]),
        ("Smith, Jo\nMia\n", ["Smith, Jo", "Mia"]),
        (["Smith, Jo"], ["Smith, Jo"]),
        ("a, b.csv", ["Ava"]),
        (["class"], ["class"]),
    ],
)
def test_names_that_are_typed_out(here, typed, names):
    for name in "a, b.csv", "class.csv":
        (here / name).write_text("Ava")
    assert [pupil.name for pupil in loaded(typed).pupils] == names


def test_a_file_without_its_ending_is_asked_about(here):
    (here / "class.csv").write_text("Ava")
    with pytest.raises(mazeprint.MazeprintError, match=r'did you mean the file "class\.csv"'):
        loaded("class")


ROWS = [
    ["Class 3b"],
    [],
    ["No.", "Name", "Level"],
    [1, "Ava", "easy"],
    [2, "Łucja", "HARD "],
    [3, "No"],
]


def save_xlsx(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.active = len(sheets) - 1
    book.save(path)


def save_ods(path, rows, repeats=1):
    cell = (
        f'<table:table-cell table:number-columns-repeated="{repeats}" office:value-type="string">'
        "<text:p>{}</text:p></table:table-cell>"
    )
    start = f'<table:table-row table:number-rows-repeated="{repeats}">'
    table = "".join(f"{start}{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="a">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


SPREADSHEETS = {
    "a.xlsx": lambda path: save_xlsx(path, a=ROWS),
    "b.XLSX": lambda path: save_xlsx(path, hidden=[["Name"], ["X"]], notes=[["Hi"]], a=ROWS),
    "moved.xlsx": lambda path: save_xlsx(path, a=[[]] * 3 + [[None, None, *row] for row in ROWS]),
    "a.ods": lambda path: save_ods(path, ROWS),
    "a.xls": lambda path: shutil.copy(Path(__file__).with_name("saved") / "class.xls", path),
}


@pytest.mark.parametrize("name", SPREADSHEETS)
def test_a_spreadsheet_is_read_as_it_is(here, name):
    SPREADSHEETS[name](here / name)
    assert [(p.name, p.level) for p in loaded(name).pupils] == [
        ("Ava", "easy"),
        ("Łucja", "hard"),
        ("No", None),
    ]


def test_one_sheet_of_several_is_read_and_named(here):
    save_xlsx("a.xlsx", owls=[["Name"], ["Ava"], ["#N/A"]], foxes=[["Name"], ["Jo"]])
    assert loaded("a.xlsx").class_lists == (
        '1 pupil from a.xlsx, sheet "owls" of 2, column "Name": "Ava". Left out: row 3 ("#N/A").',
    )
    assert loaded({"name": "a.xlsx", "sheet": "Foxes"}).pupils[0].name == "Jo"


def save_far_cell(path, place):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[place] = "Name"
    book.save(path)


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.xlsx", lambda path: save_far_cell(path, "ZZ2000")),
        ("b.xlsx", lambda path: save_far_cell(path, "XFD1048576")),
        ("a.ods", lambda path: save_ods(path, [["Ava"]], repeats=9000)),
    ],
)
def test_a_small_spreadsheet_of_very_many_cells_is_refused(here, name, save):
    save(here / name)
    with pytest.raises(mazeprint.MazeprintError, match="over the limit of 1,000,000 cells"):
        loaded(name)


def test_a_size_of_shirt_is_no_level(read):
    assert read("Name,Shirt\nAva,Medium\nJo,Small")[1] == [None, None]


def test_a_first_row_that_may_be_a_heading_is_warned_of(here):
    (here / "a.csv").write_text("Boys,Girls\nJo,Ava")
    assert '"Boys" is read as a pupil' in str(*loaded({"name": "a.csv", "column": "A"}).warnings)


def test_an_error_in_half_a_name_is_warned_of(here):
    save_xlsx("a.xlsx", a=[["First", "Last"], ["Ava", "#N/A"], ["Bo", "Elm"]])
    assert "a.xlsx:2: #N/A is a spreadsheet's error" in str(*loaded("a.xlsx").warnings)


SAVED = Path(__file__).with_name("saved")


def greeted(names):
    """Each pupil's caption and level."""
    book = mazeprint.load({"names": names, "sections": [{"caption": "Hi {first_name}"}]})
    return [
        (re.sub("[\u2066-\u2069]", "", order.caption), order.pupil.level)
        for order in orders_for(book)
    ]


@pytest.mark.parametrize(
    ("file", "first_names", "levels"),
    [
        ("login-as-name.csv", "Tom Lina Jonas", None),
        ("surname-first.csv", "Maëlle Noé Inès", None),
        ("preferred.csv", "Kit Robert Sam", None),
        ("merged-levels.xlsx", "Ava Ben Cy Di", "beginner beginner expert expert"),
        ("title-and-footers.csv", "Ava Ben Cy", None),
        ("utf-16.txt", "Zoë Søren", "easy hard"),
    ],
)
def test_each_pupil_is_greeted_by_their_first_name(file, first_names, levels):
    captions = [f"Hi {name}" for name in first_names.split()]
    levels = levels.split() if levels else [None] * len(captions)
    assert greeted(str(SAVED / file)) == list(zip(captions, levels, strict=True))


def test_numbered_groups_are_asked_about_and_either_answer_works(here):
    shutil.copy(SAVED / "groups-1-to-6.csv", here)
    with pytest.raises(mazeprint.MazeprintError, match="groups or scores") as caught:
        loaded("groups-1-to-6.csv")
    line = yaml.safe_load(re.search(r"names: \{.*}", str(caught.value))[0])["names"]
    assert [pupil.level for pupil in loaded(line).pupils] == ["beginner", "medium", "expert"]
    assert [pupil.level for pupil in loaded(line | {"levels": "scores"}).pupils] == [1, 3, 6]


def test_a_teachers_own_marks_stand_for_levels(here):
    (here / "a.csv").write_text("Name,Table\nAva,Red Kites\nBo,blue\nCy,\nDi,green")
    names = {"name": "a.csv", "level_column": "Table", "levels": "red kites: easy, Blue: hard"}
    with pytest.raises(mazeprint.MazeprintError, match=r'a\.csv:5: "green" is not under "levels"'):
        loaded(names)
    pupils = loaded(names | {"levels": names["levels"] + ", green: 40"}).pupils
    assert [pupil.level for pupil in pupils] == ["easy", "hard", None, 40]


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        (  # Clever has a row for each of a pupil's contacts.
            "School_id,Student_id,Last_name,Middle_name,First_name,Grade,Contact_name\n"
            "s1,17,Oak,Mae,Ava,3,Gil Oak\ns1,17,Oak,Mae,Ava,3,Pat Oak\ns1,18,Oak,,Ava,3,Lee Oak",
            [("Ava Oak", "Ava"), ("Ava Oak", "Ava")],
        ),
        (  # PowerSchool
            "Student_Number\tLastFirst\tGrade_Level\tHome_Room\n1\tOak, Ava Mae\t3\tPine",
            [("Oak, Ava Mae", "Ava")],
        ),
        (  # SIMS
            "Legal Surname,Legal Forename,Preferred Surname,Preferred Forename,Reg\n"
            "Oak,Katherine,Elm,Kit,3B\nAsh,Robert,Ash,Robert,3B",
            [("Kit Elm", "Kit"), ("Robert Ash", "Robert")],
        ),
        (  # ONDE
            "Nom élève;Nom d'usage élève;Prénom élève;Nom responsable\nSAULE;;Marie Lou;FRÊNE",
            [("Marie Lou SAULE", "Marie Lou")],
        ),
        (
            "Nombre;Primer apellido;Segundo apellido\nJosé Luis;Pino;Olmo",
            [("José Luis Pino Olmo", "José Luis")],
        ),
        (
            "Cognome e nome\nDe Pino Luca\nOlmo Sara",
            [("De Pino Luca", "Luca"), ("Olmo Sara", "Sara")],
        ),
        ("N.;Cognome e nome\n1;DE PINO ANNA RITA", [("DE PINO ANNA RITA", "ANNA RITA")]),
        ("Apellidos y nombre\nPino del Olmo Eva", [("Pino del Olmo Eva", "Eva")]),
        (
            "Name\nOak, Ava J.\nElm, Mary Kate\nAsh, Bo",
            [("Oak, Ava J.", "Ava"), ("Elm, Mary Kate", "Mary Kate"), ("Ash, Bo", "Bo")],
        ),
        (
            "Nom;Prénom;Niveau\nSAULE;Inès;CM1\nFRÊNE;Noé;CE2",
            [("Inès SAULE", "Inès"), ("Noé FRÊNE", "Noé")],
        ),
        ("Voornamen;Roepnaam;Achternaam\nJohannes P.;Jan;Eik", [("Jan Eik", "Jan")]),
        (
            "Voornamen;Roepnaam;Achternaam\nJan Willem;Jan Willem;Eik",
            [("Jan Willem Eik", "Jan Willem")],
        ),
        ("First,Last,Known as\nKatherine,Oak,Kit Oak", [("Kit Oak", "Kit")]),
        ("Name;Rufname\nEiche;Jonas", [("Jonas Eiche", "Jonas")]),
        ("Name\nAJ Oak\nBo Elm", [("AJ Oak", "AJ"), ("Bo Elm", "Bo")]),
        ("Blue group,Red group\nAva,Cy\nBo,", [("Ava", "Ava"), ("Bo", "Bo"), ("Cy", "Cy")]),
    ],
    ids=range(16),
)
def test_the_rosters_of_school_systems(here, text, pupils):
    (here / "a.csv").write_text(text, "utf-8")
    assert [(pupil.name, pupil.first_name) for pupil in loaded("a.csv").pupils] == pupils


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Ava - easy\nBen - hard", "Ava:easy, Ben:hard"),
        ("Ava (easy)\nBen: hard\nCy\nDi medium", "Ava:easy, Ben:hard, Cy, Di:medium"),
        ("1 Ava Smith\n2 Ben Jones", "Ava Smith, Ben Jones"),
        ("1. Ava 2. Ben 3. Clara", "Ava, Ben, Clara"),
        ("Ava, Ben, Clara\nDan, Eve, Finn", "Ava, Ben, Clara, Dan, Eve, Finn"),
        ("Ava, Ben and Clara", "Ava, Ben, Clara"),
        ("Ana, Luis y Eva.", "Ana, Luis, Eva"),
        ("Blue group\nAva\nBen\nRed group\nCy", "Ava, Ben, Cy"),
        ("Blue group\nAva, Ben\n\nRed group\nCy, Di, Eve", "Ava, Ben, Cy, Di, Eve"),
        ("Blue: Ava, Ben\nOwls: Cy, Di", "Ava, Ben, Cy, Di"),
        ("Owls\nAva\nBen\n\nFoxes\nCy\nDi", "Ava, Ben, Cy, Di"),
        ("Maple\n- Ava\n- Ben\nWillow\n- Cy", "Ava, Ben, Cy"),
        ("Easy:\nAva\nBen\n\nHard group\nCy", "Ava:easy, Ben:easy, Cy:hard"),
        ("Mrs Pine\nAva Oak - absent today\nAnna-Lena Elm (B)", "Ava Oak, Anna-Lena Elm (B)"),
        ("Ava\nBen\n\nCy\nDi", "Ava, Ben, Cy, Di"),
    ],
)
def test_pasted_names_are_read_as_a_file_of_them_is(read, text, pupils):
    told = {}
    pasted_names(told.update, text)
    found = [(pupil["name"], pupil["level"]) for pupil in told["understood"]["pupils"]]
    assert ", ".join(":".join(filter(None, pupil)) for pupil in found) == pupils
    assert list(zip(*read(text, "class.txt"), strict=True)) == found


def test_among_first_names_alone_a_double_one_stays_whole():
    names = ["Anna Lena", "Ben Oak", "Ben", "Cy", "Di", "Eve", "Fay", "Gil", "Hal"]
    assert [pupil.first_name for pupil in loaded(names).pupils][:2] == ["Anna Lena", "Ben"]


def test_the_last_two_names_in_a_config_may_have_and_between_them():
    assert [pupil.name for pupil in loaded("Ava, Ben and Cy").pupils] == ["Ava", "Ben", "Cy"]
