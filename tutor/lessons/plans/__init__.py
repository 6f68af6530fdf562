"""Plans for a class: their model, where they are kept, and how they are read."""
