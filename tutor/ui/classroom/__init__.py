"""See the class: the class list, the grid of results, and the commonest mistakes."""
