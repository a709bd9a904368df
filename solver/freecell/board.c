// Reading a position, and checking and making moves.
#include "engine.h"
#include "sheet.h"

static bool rules_read(const Sheet *sheet, Rules *rules) {
  if (!sheet || sheet->aces.count != SUITS) return false;
  uint32_t cells = sheet->cells, columns = sheet->columns.count, suits_seen = 0;
  if (cells > MOST_CELLS || columns < 1 || columns > MOST_COLUMNS) return false;
  *rules = (Rules){(uint8_t)cells, (uint8_t)(cells + SUITS), (uint8_t)(cells + SUITS + columns), {0}};
  for (uint32_t index = 0; index < SUITS; index++) {
    uint32_t suit = sheet->aces.of[index] - SUITS * ACE;
    if (suit >= SUITS) return false;
    suits_seen |= 1u << suit;
    rules->foundation[suit] = (uint8_t)(cells + index);
  }
  return suits_seen == (1u << SUITS) - 1;
}

static Card support_at(const Rules *rules, const Board *board, int pile) {
  return pile >= rules->first_column ? board->top[pile] : pile < rules->cells ? CELL : HOME;
}

static bool takes_single(const Rules *rules, const Board *board, int pile, Card card) {
  if (pile < rules->cells) return board->top[pile] == NO_CARD;
  return pile == rules->foundation[suit_of(card)] && can_go_home(rules, board, card);
}

bool board_read(const Request *request, Rules *rules, Board *board) {
  if (!rules_read(request_sheet(request), rules) || request->pile_count != rules->piles) return false;
  if (request->has_unseen || !request_holds_pack(request, 1, DECK_CARDS)) return false;
  *board = (Board){0};
  for (int pile = 0; pile < rules->piles; pile++)
    for (int index = 0; index < request->piles[pile].count; index++) {
      Card card = (Card)request->piles[pile].words[index];
      if (card >= FACE_DOWN) return false;
      if (pile < rules->first_column && !takes_single(rules, board, pile, card)) return false;
      board->under[card] = support_at(rules, board, pile);
      board->top[pile] = card;
    }
  return true;
}

bool board_allows(const Rules *rules, const Board *board, Move move) {
  if (move.source >= rules->piles || move.target >= rules->piles || move.source == move.target) return false;
  Card card = board->top[move.source];
  if (!move.count || card == NO_CARD || is_foundation(rules, move.source)) return false;
  if (move.source < rules->cells && move.target < rules->cells) return false;
  if (move.target < rules->first_column)
    return move.count == 1 && takes_single(rules, board, move.target, card);

  for (int count = 1; count < move.count; count++, card = board->under[card])
    if (!builds_on(card, board->under[card])) return false;
  if (board->top[move.target] != NO_CARD && !builds_on(card, board->top[move.target])) return false;
  int free_cells = 0, empty_columns = 0;
  for (int pile = 0; pile < rules->cells; pile++) free_cells += board->top[pile] == NO_CARD;
  for (int pile = rules->first_column; pile < rules->piles; pile++)
    empty_columns += board->top[pile] == NO_CARD && pile != move.target;
  return move.count <= most_carried(free_cells, empty_columns);
}

void board_play(const Rules *rules, Board *board, Move move) {
  Card card = card_lifted(board, move), uncovered = board->under[card];
  board->under[card] = support_at(rules, board, move.target);
  board->top[move.target] = board->top[move.source];
  board->top[move.source] = is_card(uncovered) ? uncovered : NO_CARD;
}

// A card is safe if whatever could be built on it, or on that, is home or could go there instead. Those that
// are plainly so come first, and the lowest of them, as when the table sends cards up for the player.
static Card first_safe_card(const Rules *rules, const Board *board, CardSet tops) {
  int home[SUITS];
  for (int suit = 0; suit < SUITS; suit++) home[suit] = rank_home(rules, board, suit);
  CardSet plainly = 0, safe = 0;
  for (int suit = 0; suit < SUITS; suit++) {
    int rank = home[suit] + 1,
        other_colour = home[suit ^ 1] < home[suit ^ 3] ? home[suit ^ 1] : home[suit ^ 3];
    plainly |= (CardSet)((rank <= 2) | (other_colour >= rank - 1)) << (SUITS * rank + suit);
    safe |= (CardSet)((other_colour >= rank - 2) & (home[suit ^ 2] >= rank - 3)) << (SUITS * rank + suit);
  }
  CardSet ready = tops & plainly ? tops & plainly : tops & safe;
  return ready ? lowest(ready) : NO_CARD;
}

void send_safe_cards_home(const Rules *rules, Board *board, Line *line) {
  CardSet tops = 0;
  uint8_t pile_of[CARD_LIMIT];
  for (uint8_t pile = 0; pile < rules->piles; pile++) {
    tops |= only(board->top[pile]);
    pile_of[board->top[pile]] = pile;
  }
  for (Card card; (card = first_safe_card(rules, board, tops));) {
    Move move = {pile_of[card], rules->foundation[suit_of(card)], 1};
    board_play(rules, board, move);
    if (line) line_add(line, move);
    tops |= only(board->top[move.source]);
    pile_of[board->top[move.source]] = move.source;
  }
}
