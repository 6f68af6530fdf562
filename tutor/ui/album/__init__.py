"""The things that a child earns: the album, the celebration of something new, and the diplomas."""
