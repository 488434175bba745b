"""Redraws the pictures in the manual: python docs/redraw.py [themes] ..."""

import shutil
import sys
import tempfile
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from random import Random

import pypdfium2
from PIL import Image

import mazeprint
from mazeprint.book.ordering import orders_for
from mazeprint.config.design import BLACK
from mazeprint.config.labels import ENGLISH
from mazeprint.config.values import Size
from mazeprint.drawing.fills import draw_fills
from mazeprint.drawing.items import DrawnPage, PrintFile
from mazeprint.drawing.pictures import picture_in
from mazeprint.drawing.rows_and_columns import Column, Text
from mazeprint.drawing.solution import draw_solution
from mazeprint.drawing.walls import draw_walls, frame_in, wall_weight
from mazeprint.grids.catalogue import GRID_NAMES
from mazeprint.grids.cut import rectangle_grid
from mazeprint.kinds.table import KINDS
from mazeprint.maze.carvers import CARVERS
from mazeprint.maze.carving import carve
from mazeprint.maze.finishing import finish
from mazeprint.maze.gates import Gates, choose_openings
from mazeprint.output.pdf import write_pdf
from mazeprint.pages.plan import look_of
from mazeprint.pipeline.cache import find_maze
from mazeprint.score.scorer import Scorer
from mazeprint.shapes.art.library import all_pictures, art_names
from mazeprint.shapes.outline import silhouette_names
from mazeprint.studio import ready_pictures
from mazeprint.studio.jobs.pictures import DRAWERS, choices, kind_sample
from mazeprint.studio.kinds import picture_path, tiles
from mazeprint.support.files import bundled_names
from mazeprint.support.geometry import Box

IMAGES = Path(__file__).parent / "images"
GALLERIES = {
    "animals": ("animals", "farm", "birds"),
    "sea-and-space": ("bugs", "sea", "dinosaurs", "space", "vehicles"),
    "food-and-sport": ("food", "sport", "toys"),
    "tales-and-holidays": ("fairy-tales", "holidays", "seasons"),
    "things": ("nature", "places", "things", "people"),
}
LOOK = look_of(mazeprint.load({"sections": [{}]}))


def puzzle(**section):
    return find_maze(orders_for(mazeprint.load({"sections": [section]}))[0].spec)


def sheet(name, mazes, columns, tile, *, solved=False, look=LOOK):
    """Captioned mazes in rows."""
    items, (width, height) = [], tile
    for n, (caption, maze) in enumerate(mazes):
        box = Box(0, 0, width, height)
        box = Box.around(box.centre + complex(n % columns * width, n // columns * height), *tile)
        frame = frame_in(maze.box, box.inset(10, 8, 10, 26))
        items += draw_fills(maze, frame, look, BLACK)
        items += draw_solution(maze, frame, LOOK) if solved else []
        items += draw_walls(maze, frame, LOOK, wall_weight(LOOK, frame.scale))
        items += Column(Text(LOOK.pen("body"), caption)).draw(box.inset(top=height - 22))
    write(name, items, columns * width, -(-len(mazes) // columns) * height)


def write(name, items, width, height):
    print_file = PrintFile("", width, height, [DrawnPage(items)])
    with tempfile.TemporaryDirectory() as folder:
        write_pdf(print_file, Path(folder, "sheet.pdf"))
        with pypdfium2.PdfDocument(Path(folder, "sheet.pdf")) as pdf:
            save(pdf[0].render(1.5).to_pil(), name)


def save(image, name):
    IMAGES.mkdir(exist_ok=True)
    image.quantize(128, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def too_easy():
    grid, rng = rectangle_grid(Size(14, 18)), Random(1)
    gates = Gates(*choose_openings(grid, ["top"], ["bottom"], rng), 0, 0, False)
    forests = [carve(grid, gates, CARVERS["backtracker"], rng) for _ in range(9)]
    plain = min(forests, key=lambda forest: Scorer(forest).measure().effort_ratio)
    good = puzzle(size="14x18", difficulty="hard", entrances="top", exits="bottom")
    pair = [
        ("Rejected", Scorer(plain).measure(), finish(grid, gates, plain.passages())),
        ("Kept", good.metrics, good.maze),
    ]
    captioned = [
        (f"{word}: decisions {m.decisions}, effort {m.effort_ratio:.2f} × tracing", maze)
        for word, m, maze in pair
    ]
    sheet("too-easy.png", captioned, 2, (290, 360), solved=True)


def gallery():
    names = silhouette_names()
    mazes = [(name, puzzle(shape=name, size=22).maze) for name in names]
    sheet("shapes.png", mazes, 8, (130, 145))
    mazes = [
        (g, puzzle(shape=s, grid=g, size=27 if g == "tiles" else 18).maze)
        for s in ("heart", "circle")
        for g in GRID_NAMES
    ]
    sheet("grids.png", mazes, len(GRID_NAMES), (175, 185))


def art_gallery():
    by_group = defaultdict(list)
    for name in art_names():
        by_group[all_pictures()[name].group].append(name)
    for image, groups in GALLERIES.items():
        names = [name for group in groups for name in by_group.pop(group)]
        mazes = [(name, puzzle(shape={"art": name}, difficulty=36).maze) for name in names]
        sheet(f"art-{image}.png", mazes, 9, (118, 132))
    assert not by_group
    black = look_of(mazeprint.load({"style": {"ink": "black"}, "sections": [{}]}))
    names = "koala", "turtle", "rocket", "truck", "ghost"
    mazes = [(name, puzzle(shape={"art": name}, difficulty=30).maze) for name in names]
    sheet("art-black.png", mazes, len(names), (212, 225), look=black)


def gate_gallery(columns=14, side=76):
    """The pictures that the galleries of art do not show."""
    items, names = [], [name for name in all_pictures() if name not in art_names()]
    for n, name in enumerate(names):
        box = Box.around(complex(n % columns + 0.5, n // columns + 0.5) * side, side, side)
        items += picture_in(box.inset(14, 6, 14, 22), name, LOOK)
        items += Column(Text(LOOK.pen("body", scale=0.7), name)).draw(box.inset(top=side - 20))
    write("gate-pictures.png", items, columns * side, -(-len(names) // columns) * side)


def page_of(pdf, number, height):
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        return page.render(2 * height / page.get_height()).to_pil().reduce(2)


def front_of(built, height):
    cover = page_of(built.folder / built.report["cover"]["file"], 1, height)
    width, tall = built.report["page_size"]
    return cover.crop((round(cover.width - height * width / tall), 0, cover.width, height))


def mosaic(name, pages, columns, gap=12):
    width, height = (max(sides) + gap for sides in zip(*(p.size for p in pages), strict=True))
    rows = -(-len(pages) // columns)
    whole = Image.new("RGB", (columns * width + gap, rows * height + gap), "#e4e1dc")
    for n, page in enumerate(pages):
        whole.paste(page, (gap + n % columns * width, gap + n // columns * height))
    whole.quantize(256, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


def themed(folder, look, count, **settings):
    is_for_adults = look in ("botanical", "art-deco", "none")
    config = {
        "title": f"{look.replace('-', ' ').title()} Mazes",
        "template": "book" if is_for_adults else "kids",
        "theme": look,
        "front": [],
        "output": {"formats": ["pdf"]},
        "sections": [{"count": count, "difficulty": "medium"}],
    }
    return mazeprint.build(config | settings, folder)


def themes():
    pages = []
    with tempfile.TemporaryDirectory() as folder:
        for n, look in enumerate(bundled_names("themes")):
            in_color = themed(folder, look, 1, page={"bleed": True})
            pages.append(page_of(in_color.pdf, 1, 330))
            in_black = themed(folder, look, 2 + n % 3, style={"ink": "black"})
            pages.append(page_of(in_black.pdf, 2 + n % 3, 330))
    mosaic("themes.png", pages, 6)


def covers():
    fronts = []
    with tempfile.TemporaryDirectory() as folder:
        for layout, look, title in (
            ("burst", "space", "Space Mazes"),
            ("scene", "farm", "Farm Mazes"),
            ("cards", "birthday", "Party Mazes"),
            ("elegant", "art-deco", "Evening Mazes"),
            ("bold", "botanical", "Mazes for Gardeners"),
            ("classic", "none", "Rainy Day Mazes"),
        ):
            cover = {"layout": layout, "spine": "0.2in", "badges": [layout.title()]}
            fronts.append(front_of(themed(folder, look, 12, title=title, cover=cover), 330))
    mosaic("covers.png", fronts, len(fronts))


def showcase():
    # The first maze of each theme's book that has this fact in the report.
    wanted = {
        "fairy-tale": ("kind", "terraces"),
        "dinosaurs": ("shape", "triceratops"),
        "farm": ("skin", "burrow"),
    }
    ramp = {"count": 24, "corridor": "10mm", "difficulty": {"from": "beginner", "to": "hard"}}
    with tempfile.TemporaryDirectory() as folder:
        ocean = mazeprint.build(IMAGES.parents[1] / "configs/ocean.yaml", Path(folder, "ocean"))
        pages = [front_of(ocean, 600)]
        for look, (key, value) in wanted.items():
            built = themed(folder, look, 0, sections=[ramp], page={"bleed": True})
            shown = next(puzzle for puzzle in built.report["puzzles"] if puzzle[key] == value)
            pages.append(page_of(built.pdf, shown["puzzle"]["page"], 600))
    mosaic("showcase.png", pages, len(pages), gap=16)


def pages():
    note = "Sit beside your child for the first few.\n\n- Use a finger first.\n- Then a pencil."
    front = [{"title": "For Mia", "text": "With love."}, {"title": "To parents", "text": note}]
    with tempfile.TemporaryDirectory() as folder:
        built = themed(folder, "ocean", 18, front=[*front, "progress", "certificate"])
        mosaic("pages.png", [page_of(built.pdf, number, 400) for number in (1, 2, 3, 4)], 4)


def previews():
    with tempfile.TemporaryDirectory() as folder:
        built = themed(folder, "farm", 12, output={"formats": ["previews"]})
        files = sorted((built.folder / "previews").glob("[0-9]*"))
        mosaic("previews.png", [Image.open(file).reduce(4) for file in files], 2)


def studio():
    """Needs Chromium."""
    from playwright.sync_api import sync_playwright

    sys.path.insert(0, str(IMAGES.parents[1] / "tests"))
    from support.studio import Studio, launch

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copy(IMAGES.parents[1] / "configs/ocean.yaml", folder)
        page = launch(playwright).new_page(viewport={"width": 1280, "height": 800})
        page.set_default_timeout(180_000)
        with Studio(folder) as running:
            page.goto(running.url(book="ocean.yaml", tab="Look"))
            page.wait_for_selector(".verdict.is-ready, .verdict.is-doubtful")
            page.wait_for_selector(".thumbnail span:not(:has(img))", state="detached")
            page.screenshot(path=IMAGES / "studio.png")


def kinds():
    sections = [
        {"weave": 0.8, "size": "16x20"},
        {"reveal": "cat"},
        {"photo": str(IMAGES.parents[1] / "configs/pictures/cat.jpg")},
        {"road": True},
    ]
    settings = {"front": [], "solutions": {"per_page": 1}, "output": {"formats": ["pdf"]}}
    with tempfile.TemporaryDirectory() as folder:
        built = mazeprint.build(settings | {"sections": sections}, folder)
        mosaic("kinds.png", [page_of(built.pdf, number, 560) for number in (1, 2, 6, 3, 4)], 5)


def rules():
    sections = [
        {"hazards": "shark", "collect": "gem", "size": "10x11"},
        {"padlocks": 3, "shape": "castle"},
        {"one_way": True, "difficulty": "easy", "style": {"ways": "paths"}},
        {"portals": 2, "shape": {"art": "whale"}},
    ]
    logic = [{"logic": ["jumps", "no-left-turn", "sequence"]}]
    settings = {"front": [], "output": {"formats": ["pdf"]}}
    with tempfile.TemporaryDirectory() as folder:
        built = mazeprint.build(
            settings | {"sections": sections, "solutions": {"per_page": 1}}, folder
        )
        mosaic("rules.png", [page_of(built.pdf, number, 560) for number in (1, 2, 3, 4, 6)], 5)
        built = mazeprint.build(settings | {"sections": logic}, folder)
        mosaic("logic.png", [page_of(built.pdf, number, 560) for number in (1, 2, 3, 4)], 4)


def terraces():
    looks = ["castle", "temple", "ice", "moon-base"]
    ramp = {"terraces": looks, "count": 4, "difficulty": {"from": "easy", "to": "expert"}}
    books = [
        ({"sections": [ramp]}, (1, 2, 3, 4)),
        ({"template": "kids", "theme": "space", "sections": [{"terraces": "moon-base"}]}, (1,)),
        ({"style": {"ink": "black"}, "sections": [ramp | {"terraces": looks[::-1]}]}, (4, 5)),
        ({"template": "worksheet", "style": {"ink": "black"}, "sections": [ramp]}, (1,)),
    ]
    pages = []
    with tempfile.TemporaryDirectory() as folder:
        for settings, numbers in books:
            built = mazeprint.build(
                settings | {"front": [], "output": {"formats": ["pdf"]}}, folder
            )
            pages += [page_of(built.pdf, number, 620) for number in numbers]
    mosaic("terraces.png", [pages[n] for n in (0, 1, 2, 3, 4, 5, 7, 6)], 4)


def skins():
    names = bundled_names("skins")
    round_ones = {"burrow": "hex", "ice": "square", "river": "organic"}  # With their grids.
    sections = [
        {"style": {"skin": name}, "caption": name, "size": "8x10"}
        | ({"shape": "circle", "grid": round_ones[name], "size": 10} if name in round_ones else {})
        for name in names
    ]
    settings = {"front": [], "output": {"formats": ["pdf"]}, "sections": sections}
    pages = []
    with tempfile.TemporaryDirectory() as folder:
        for ink in "color", "black":
            built = mazeprint.build(settings | {"style": {"ink": ink, "levels": False}}, folder)
            pages += [page_of(built.pdf, n + 1, 480) for n in range(len(names))]
    mosaic("skins.png", pages, 4)


SPELLING = {"spelling": "friend, said, people, school, water, again, every, because, would, many"}
LESSONS = {
    "forks": [
        {"title": "Adding to 20", "forks": {"plus": "within 20"}, "difficulty": "beginner"},
        {"title": "Spelling", "forks": SPELLING, "difficulty": "easy"},
    ],
    "follow": [
        {"title": "The Seven Times Table", "follow": {"multiples_of": 7}, "difficulty": "easy"},
        {"title": "Find the b", "follow": {"letter": "b"}, "shape": "heart"},
        {"title": "Word of the Week", "follow": {"word": "said"}, "difficulty": "beginner"},
    ],
    "trail": [
        {"title": "Spelling", "trail": "BECAUSE", "difficulty": "easy", "shape": "apple"},
        {"title": "A Sentence", "trail": {"words": "The cat sat on my hat."}, "difficulty": "easy"},
        {"title": "Count to 100", "trail": {"to": 100}},
    ],
    "quiz": [
        {"title": "Sevens", "quiz": {"times": 7}, "count": 4, "per_page": 4, "size": 9},
        {
            "title": "Capitals",
            "quiz": {"question": "Where is the Louvre?", "answer": "Paris", "wrong": ["Rome"]},
            "difficulty": "easy",
        },
    ],
}


def worksheets():
    firsts, settings = [], {"template": "worksheet", "solutions": "appendix"}
    with tempfile.TemporaryDirectory() as folder:
        for kind, sections in LESSONS.items():
            built = mazeprint.build(settings | {"seed": kind, "sections": sections}, folder)
            pages = [page_of(built.pdf, number, 560) for number in (1, 2, 3)]
            mosaic(f"{kind}.png", pages, len(pages))
            firsts.append(page_of(built.pdf, 1, 440))
    mosaic("worksheets.png", firsts, len(firsts))


def studio_pictures():
    """They are for the studio, and not for the manual."""
    ready_pictures.FOLDER.mkdir(exist_ok=True)
    for table in ready_pictures.TABLES:
        for name in choices()[table]:
            DRAWERS[table](name).save(ready_pictures.path_of(table, name), quality=80)
    with chdir(IMAGES.parents[1] / "configs/pictures"):  # The photo is in no package.
        for kind, tile in tiles().items():
            picture = kind_sample(dict(kind.sample), solved="pictured_solved" in tile)
            picture.save(picture_path(kind), quality=80)


def reference():
    """Give each new kind's key, and each new printed word, its row in config.md."""
    path = IMAGES.with_name("config.md")
    keys, words = path.read_text("utf-8").split("## labels")
    for kind in KINDS:
        if kind.key and (row := f"| `{kind.key}` | {kind.setting[1].description} |") not in keys:
            keys = keys.replace("| `groups` |", f"{row}  |\n| `groups` |", 1)
    for name, english in ENGLISH.items():
        if f"| `{name}` |" not in words:
            words += f"| `{name}` | In English: {english} |\n"
    path.write_text(f"{keys}## labels{words}", "utf-8")


if __name__ == "__main__":
    for draw in (
        reference,
        too_easy,
        gallery,
        art_gallery,
        gate_gallery,
        kinds,
        rules,
        skins,
        terraces,
        worksheets,
        themes,
        covers,
        showcase,
        pages,
        previews,
        studio,
        studio_pictures,
    ):
        if draw.__name__ in (sys.argv[1:] or [draw.__name__]):
            draw()
