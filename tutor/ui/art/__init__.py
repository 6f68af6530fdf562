"""Everything that is drawn or heard, made at the size that it is shown in."""
