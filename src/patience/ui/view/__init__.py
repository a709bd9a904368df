"""What the page shows, and where."""
