"""The pupil's side of handed-out work: opening it, doing it, and handing it in."""
