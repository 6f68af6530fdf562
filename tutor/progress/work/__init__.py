"""Work that a teacher hands out, and the results that the pupils hand in."""
