"""The animals of each game's ladder: how well they play, and in what style."""
