"""Messages, and the catalogues that word them: a folder for each language."""
