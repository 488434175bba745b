"""What the skins on paths share: their ways, their ground, their bridges and their scenery."""
