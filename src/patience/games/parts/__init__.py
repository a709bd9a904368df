"""What families are composed of: piles, building policies, words and arrangements."""
