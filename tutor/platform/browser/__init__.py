"""The app in a web page, through Pyodide."""
