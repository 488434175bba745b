"""Flood-fills rendered pages: a graph can be right while the page is wrong."""

import numpy as np
import pypdfium2
from PIL import Image, ImageDraw
from scipy import ndimage

EIGHT_WAYS = np.ones((3, 3))


class Shot:
    """The pixels around one drawing of a maze, addressed by the positions of its puzzle."""

    def __init__(self, folder, puzzle, which="puzzle"):
        self.tunnels = [each["under"] for each in (puzzle["roads"] or {}).get("crossings", [])]
        place, self.origin = puzzle[which], puzzle["puzzle"]["box"]
        self.box = place["box"]
        self.ratio = (self.box[2] - self.box[0]) / (self.origin[2] - self.origin[0])
        self.corridor = puzzle["corridor_mm"] * 72 / 25.4 * self.ratio
        self.zoom = 24 / self.corridor
        self.pad = self.corridor
        with pypdfium2.PdfDocument(folder / place["file"]) as pdf:
            page = pdf[place["page"] - 1]
            for text in list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])):
                pypdfium2.raw.FPDFPageObj_SetIsActive(
                    text, False
                )  # A trail's letters are no walls.
            width, height = page.get_size()
            left, bottom, right, top = self.box
            crop = [side - self.pad for side in (left, bottom, width - right, height - top)]
            self.image = page.render(self.zoom, crop=crop).to_pil().convert("L")
        for gate in puzzle["entrances"] + puzzle["exits"]:
            if (
                not gate["opening"] and which == "puzzle"
            ):  # Paint out the marker, which would hide the room's floor.
                radius = gate["mark_radius"] * self.ratio * self.zoom
                ImageDraw.Draw(self.image).circle(self.pixel(gate["inside"]), radius, 255)

    def pixel(self, point):
        x = (point[0] - self.origin[0]) * self.ratio + self.pad
        y = (self.origin[3] - point[1]) * self.ratio + self.pad
        return round(x * self.zoom), round(y * self.zoom)

    def regions(self, shut=()):
        image = self.image.copy()
        for gate in shut:
            if gate["opening"]:
                a, b = np.array(gate["opening"])
                ends = [self.pixel(a + (a - b) * 0.08), self.pixel(b + (b - a) * 0.08)]
                ImageDraw.Draw(image).line(ends, 0, 4)
        paper = np.array(image) > 128
        paper[[0, -1]] = paper[:, [0, -1]] = True  # The crop may cut through a heading or an arrow.
        return self.labelled(paper)

    def labelled(self, mask):
        """What lies on both sides of a bridge counts as one."""
        labels, count = ndimage.label(mask, EIGHT_WAYS)
        merged = np.arange(count + 1)
        for ends in self.tunnels:
            first, second = (merged[labels[self.pixel(end)[::-1]]] for end in ends)
            if first and second:
                merged[merged == second] = first
        return merged[labels]

    def at(self, labels, point):
        """The commonest label here: a letter or a marker may stand on the very spot."""
        x, y = self.pixel(point)
        near = labels[y - 5 : y + 6, x - 5 : x + 6]
        return np.bincount(near[near > 0]).argmax() if near.any() else 0


def assert_page_is_true(folder, puzzle, maze):
    shot, gates = Shot(folder, puzzle), puzzle["entrances"] + puzzle["exits"]
    shut = shot.regions(gates)
    outside = shut[0, 0]
    rooms = {id(gate): shot.at(shut, gate["inside"]) for gate in gates}
    assert 0 not in rooms.values(), "a gate's first cell is inked"
    assert outside not in rooms.values(), "the outline leaks"
    for entrance in puzzle["entrances"]:
        for exit in puzzle["exits"]:
            connected = rooms[id(entrance)] == rooms[id(exit)]
            assert connected == (entrance["solves"] and exit["solves"]), "the wrong pair connects"
    for gate in gates:
        if gate["opening"]:
            labels = shot.regions([other for other in gates if other is not gate])
            assert shot.at(labels, gate["inside"]) == labels[0, 0], "a gate is shut"

    scale = puzzle["corridor_mm"] * 72 / 25.4
    cells = np.array(maze["cells"]) * [scale, -scale]
    cells += gates[0]["inside"] - cells[maze["entrances"][0]]
    if puzzle["kind"] == "road" or shot.tunnels:  # These roads leave their cells' middles.
        cells = puzzle["roads"]["road_points"]
    assert {shot.at(shut, cell) for cell in cells} == set(rooms.values()), "a room is sealed"
    if puzzle["solution"]:
        _assert_key_is_true(Shot(folder, puzzle, "solution"), shot, puzzle)


def _assert_key_is_true(key, shot, puzzle):
    """The key's line is its darkest ink. Laid over the puzzle, it must touch no wall."""
    gates = [g for g in puzzle["entrances"] + puzzle["exits"] if g["solves"]]
    dark = np.array(key.image) < 100
    core = ndimage.binary_erosion(dark, iterations=2)
    labels = key.labelled(dark)
    lines = {key.at(labels, gate["inside"]) for gate in gates}
    assert 0 not in lines, "the key's line misses a gate"
    assert len(lines) == 1 or len(gates) > 2, "the key's line is broken"
    walls = np.array(shot.image.resize(key.image.size, Image.NEAREST)) < 128
    rooms = shot.regions(puzzle["entrances"] + puzzle["exits"])
    within = ndimage.binary_dilation(rooms == shot.at(rooms, gates[0]["inside"]), iterations=4)
    within = np.array(Image.fromarray(within).resize(key.image.size, Image.NEAREST))
    for gate in gates:  # The arrows are dark on both pages.
        x, y = key.pixel(np.mean(gate["opening"] or [gate["inside"]], axis=0))
        within[y - 7 : y + 8, x - 7 : x + 8] = False
    thin = ndimage.binary_erosion(np.isin(labels, list(lines)) & core)
    assert not (thin & walls & within).any(), "the key's line crosses a wall"
