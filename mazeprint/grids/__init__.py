"""An outline or a picture to cells, and the walls between them."""
