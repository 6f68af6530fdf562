"""Children, results and settings on disk."""
