"""Pages and mazes to files."""
