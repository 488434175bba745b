"""Tools that read a maze back from its printed page, and know no kind of puzzle."""
