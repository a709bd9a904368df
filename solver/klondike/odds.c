// The odds, by the network alone, over a few guesses at the unseen stock.
#include "engine.h"
#include "lookahead.h"

enum { GUESSES = 4 };

static void guess_stock(const Rules *rules, Board *board, Random *random) {
  CardSet unseen = DECK;
  for (const Pile *pile = board->piles; pile < board->piles + rules->pile_count; pile++)
    for (int index = 0; index < pile->size; index++) unseen &= ~only(pile->cards[index] & (FACE_DOWN - 1));
  Pile *stock = &board->piles[STOCK_PILE];
  for (Card *card = stock->cards; card < stock->cards + stock->size; card++)
    if (*card == UNSEEN) *card = draw_card(random, &unseen);
}

static float worth_of_move(const Rules *rules, Board board, Move move, Budget *budget) {
  Layout layout;
  Position position;
  const Pile *source = &board.piles[move.source];
  position_from_board(rules, &board, &layout, &position);
  if (count_of(face_down(&position)) <= 1) return 1;
  if (!is_turn(move)) {
    Step step = {source->cards[source->size - move.count], move.target < rules->first_tableau};
    if (turns_up(&layout, &position, step)) return worth_after(&layout, &position, step, budget);
  }
  board_play(rules, &board, move);
  position_from_board(rules, &board, &layout, &position);
  return worth_of(&layout, &position, budget);
}

Chance engine_odds(const Rules *rules, const Board *board, const Line *moves, Budget *budget,
                   Chance after[]) {
  for (int index = 0; index < moves->length; index++) {
    Random random = {0};
    float total = 0;
    for (int guess = 0; guess < GUESSES; guess++) {
      Board guessed = *board;
      guess_stock(rules, &guessed, &random);
      total += worth_of_move(rules, guessed, moves->moves[index], budget);
    }
    after[index] = estimated(total / GUESSES);
  }
  return best_chance(after, moves->length);
}
