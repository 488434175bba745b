"""The graph: gates, carvers and the solver."""
