"""What the workers do. A job gets `tell`, which sends the page a message, and its arguments."""
