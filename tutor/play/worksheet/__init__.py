"""Tasks for a pencil, made from a lesson or freshly dealt, with their answers from the rules."""
