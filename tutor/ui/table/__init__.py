"""The table that every lesson, drill and match is played on."""
