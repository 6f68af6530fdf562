"""The pages for teachers and parents."""
