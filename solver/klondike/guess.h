// Guesses at the cards of the stock and waste that the player has not seen.
#pragma once

#include "position.h"

CardSet unseen_cards(const Rules *rules, const Board *board);
bool talon_has_unseen(const Board *board);

// Reads the board, with its unseen talon cards as they lie in the guess of this number. A guess changes
// little when one more card is seen, so neither does an average over guesses.
void position_from_guess(const Rules *rules, const Board *board, int guess, Layout *layout,
                         Position *position);
