"""Saving, files and the clipboard."""
