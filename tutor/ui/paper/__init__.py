"""Pages to print, each one HTML file with its font and drawings in it. htpy escapes all text."""
