"""A grid that runs through a picture, whose lines are among its walls."""
