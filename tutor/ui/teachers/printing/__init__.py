"""The pages where a teacher chooses what to print."""
