"""Moving progress between devices: a file of profiles, and how they are merged."""
