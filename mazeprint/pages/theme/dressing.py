"""Puts a theme's background and scenery behind a page that has been drawn."""

from random import Random

from mazeprint.drawing.items import DrawnPage
from mazeprint.drawing.look import Look
from mazeprint.pages.plan import BookPlan, PagePlan
from mazeprint.pages.theme.background import draw_background
from mazeprint.pages.theme.scenery import draw_scenery
from mazeprint.pages.theme.zones import zones_of


def dress(drawn: DrawnPage, page: PagePlan, plan: BookPlan, look: Look) -> None:
    zones, chance = zones_of(page, plan, look), Random(f"{page.print_file} {page.number}")
    orders = page.orders if drawn.placements else ()
    in_use = {name for order in orders for name in (*order.pictures, order.spec.shape.value)}
    drawn.background = draw_background(page, zones, look, chance)
    drawn.scenery = draw_scenery(drawn.items, zones, look, chance, in_use)
