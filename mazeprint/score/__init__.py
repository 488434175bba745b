"""A maze to metrics, floors and a score."""
