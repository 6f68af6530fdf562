"""What `ui` needs of a device, once for each kind of device."""
