"""Why a move was a mistake: what the line after it lacks that the better one has."""
