"""The routes, the guard before them, and the server that runs both."""
