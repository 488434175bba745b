"""The rooms and doors of `forks`."""
