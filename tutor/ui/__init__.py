"""The screens. They describe frames and get events, and leave pixels and devices to a platform."""
