"""Only what released pickles name."""
