"""Generated tasks that train one skill each."""
