"""What the puzzles with rules share. It is no kind itself, and any kind may import it."""
