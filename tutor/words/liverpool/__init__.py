"""The words of Liverpool."""
