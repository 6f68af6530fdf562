"""Rummy Tutor (Rummyskolen): teaches children five kinds of rummy."""
