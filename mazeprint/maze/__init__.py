"""Places gates on a grid, carves passages between them, and finishes the maze for drawing."""
