"""Changes the settings in YAML text, and leaves the rest of the text as it was typed."""
