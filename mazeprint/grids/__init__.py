"""An outline to cells, and the walls between them."""
