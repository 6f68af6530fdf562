"""The window on Windows, macOS and Linux. Only this package imports pygame."""
