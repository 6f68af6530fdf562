"""The lesson file: its model, loader, goals and checker."""
