"""Games as text: notation, links, deal files and backups."""
