"""Warnings: what a lesson file allows, but its author probably did not mean."""
