"""What is to be made and printed: a config to orders, and their mazes to puzzles."""
