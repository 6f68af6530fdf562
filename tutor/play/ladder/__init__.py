"""The ladder: a child's record against the animals, and what is said about them."""
