"""Fresh tasks for what a child finds tricky."""
