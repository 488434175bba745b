"""A MazeSpec to a maze that meets its target."""
