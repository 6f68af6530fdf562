"""The pages for teachers: the way in, and running a plan."""
