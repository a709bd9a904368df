"""Games in which cards are built down on columns, and won by bringing them all to the foundations."""
