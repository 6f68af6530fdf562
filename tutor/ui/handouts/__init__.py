"""Pictures that are used away from the app: slides of a lesson, and the icon for a menu."""
