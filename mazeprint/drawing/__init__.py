"""Tools that draw text, pictures, walls and roads, and know no kind of puzzle."""
