"""Puts a theme's background and scenery behind a page that has been drawn."""

from random import Random

from mazeprint.layout.decor.background import draw_background
from mazeprint.layout.decor.scenery import draw_scenery
from mazeprint.layout.decor.zones import zones_of
from mazeprint.layout.items import DrawnPage
from mazeprint.layout.plan import BookPlan, PagePlan
from mazeprint.layout.theme import Theme


def dress(drawn: DrawnPage, page: PagePlan, plan: BookPlan, theme: Theme) -> None:
    zones, chance = zones_of(page, plan, theme), Random(f"{page.volume} {page.number}")
    orders = page.orders if drawn.placements else ()
    in_use = {name for order in orders for name in (*order.pictures, order.spec.shape.value)}
    drawn.background = draw_background(page, zones, theme, chance)
    drawn.scenery = draw_scenery(drawn.items, zones, theme, chance, in_use)
