"""The table: intents in, a view out. Whatever can be decided without a DOM is decided here."""
