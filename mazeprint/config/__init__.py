"""YAML to typed, frozen models, with errors that name the file and line."""
