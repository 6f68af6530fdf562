"""The words of gin rummy."""
