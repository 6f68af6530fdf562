"""The words of Rummikub."""
