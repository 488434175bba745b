"""A picture to flat regions of colour, and those to the fields and details of a maze."""
