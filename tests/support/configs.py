"""Configs such as people write, drawn by lot; and the fixes that a refusal suggests."""

import re
from copy import deepcopy
from random import Random

import yaml

TEMPLATES = "book", "worksheet", "kids", "large-print", "card"
PAGES = (
    *("letter", "a4") * 2,
    *("a5", "6x9in", "half-letter", "8x10in", "8.5x8.5in", "a3"),
    *({"size": size, "orientation": "landscape"} for size in ("letter", "a4", "a5")),
)
LEVELS = "beginner", "easy", "medium", "hard", "expert"
WORDS = "Emma", "LOVE", "Mia", "Noah", "2027", "Happy Birthday", "Isabella", "DAD"
GRIDS = "hex", "triangle", "contour", "organic", "tiles"
QUIZZES = (
    {"times": 7},
    {"plus": 9},
    {"divided_by": 4},
    {"question": "What is the capital of France?", "answer": "Paris", "wrong": ["Rome", "Berlin"]},
)
TRAILS = "cat", "friend", "Well done!", "Happy birthday", {"from": 2, "step": 2}, {"to": 20}
GATES = (
    {"entrances": 2},
    {"entrances": 3},
    {"exits": 3},
    {"entrances": 2, "exits": 2},
    {"entrances": 3, "exits": 3},
    {"exits": "center"},
    {"entrances": "left", "exits": "right"},
    {"entrances": "top-left", "exits": "bottom-right"},
    {"entrances": 2, "exits": 2, "connect": "all"},
)


def plausible_config(seed, shapes):
    """It has no `size` and no `corridor`."""
    rng = Random(seed)
    per_page = rng.choice([1, 1, 1, 1, 2, 2, 4, 6])
    section = {"count": max(per_page, rng.choice([1, 2, 3])), "per_page": per_page}
    if (draw := rng.random()) < 0.5:
        section["shape"] = rng.choice(shapes)
    elif draw < 0.62:
        section["shape"] = {"text": rng.choice(WORDS)}
    if rng.random() < 0.25:
        section["grid"] = rng.choice(GRIDS)
    if (draw := rng.random()) < 0.6:
        section["difficulty"] = rng.choice(LEVELS)
    elif draw < 0.75:
        section["difficulty"] = {"from": rng.choice(LEVELS[:2]), "to": rng.choice(LEVELS[2:])}
    if (draw := rng.random()) < 0.15:
        section["quiz"] = rng.choice(QUIZZES)
        if "question" in section["quiz"]:
            del section["count"]
    elif draw < 0.3:
        section["trail"] = rng.choice(TRAILS)
    elif draw < 0.55:
        section |= rng.choice(GATES)
    if rng.random() < 0.15:
        section["caption"] = "Can you find the way home?"
    return {
        "title": "Maze Fun",
        "seed": str(seed),
        "template": rng.choice(TEMPLATES),
        "page": rng.choice(PAGES),
        "output": {"formats": ["pdf"]},
        "sections": [section],
    }


def with_each_fix(config, message, section=0):
    """The config as a reader would change it, for each fix that the message ends with."""
    advice = re.search(r'\. ((?:Use|Remove) ".*)\.$', message)
    for choice in re.split(r",? or ", advice[1]) if advice else []:
        changed = deepcopy(config)
        for quoted in re.findall(r'"([^"]+)"', choice):
            _apply(changed, section, quoted)
        yield changed


def _apply(config, section, quoted):
    if quoted == "margin":
        del config["page"]["margin"]
    elif ":" not in quoted:
        del config["sections"][section][quoted]
    else:
        ((key, value),) = yaml.load(quoted, yaml.BaseLoader).items()
        settings = config if key in ("page", "solutions") else config["sections"][section]
        if key == "page" and isinstance(config.get(key), dict):
            value = {"size": value}
        if isinstance(value, dict) and isinstance(settings.get(key), dict):
            value = settings[key] | value
        settings[key] = value
