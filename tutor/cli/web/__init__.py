"""`rummy-tutor web`: builds the browser version as a folder of static files, and serves it."""
