"""What a theme adds to a page: its frame, its scenery and its lettering."""
