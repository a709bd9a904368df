// Spider's rules, plainly.
#include "detours/detours.h"
#include "exhaust/exhaust.h"
#include "sheet.h"

static bool read_column(const Words *pile, Column *column) {
  for (int index = 0; index < pile->count; index++) {
    if (pile->words[index] >= FACE_DOWN && column->hidden++ != index) return false;
    if (pile->words[index] == UNSEEN) return false;
    column->cards[column->size++] = pile->words[index] & (FACE_DOWN - 1);
  }
  return !column->size || column->hidden < column->size;
}

static bool read_foundation(const Words *pile, Board *board) {
  if (!pile->count) return true;
  int suit = suit_of((Card)pile->words[0]);
  for (int index = 0; index < pile->count; index++)
    if (pile->words[index] != (uint32_t)(4 * (ACE + index) + suit)) return false;
  board->finished++;
  board->finished_in[suit]++;
  return pile->count == KING;
}

static bool holds_pack(const Request *request, const Rules *rules) {
  for (const Words *pile = request->piles; pile < request->piles + request->pile_count; pile++)
    for (int index = 0; index < pile->count; index++) {
      Card card = (Card)pile->words[index];
      if (!is_unseen(card) && !has_suit(rules, suit_of(card))) return false;
    }
  return request_holds_pack(request, RUNS_TO_WIN / rules->suits, MAX_CARDS);
}

bool board_read(const Request *request, Rules *rules, Board *board) {
  const Sheet *sheet = request_sheet(request);
  if (!sheet || request->pile_count != FIRST_COLUMN + COLUMNS) return false;
  rules->suits = (int)sheet->suits;
  if ((rules->suits != 1 && rules->suits != 2 && rules->suits != 4) || !holds_pack(request, rules))
    return false;
  *board = (Board){0};
  for (int index = request->piles[0].count; index--;) {
    if (request->piles[0].words[index] >= FACE_DOWN) return false;
    board->stock.cards[board->stock.size++] = (Card)request->piles[0].words[index];
  }
  for (int pile = 1; pile < FIRST_COLUMN; pile++)
    if (!read_foundation(&request->piles[pile], board)) return false;
  for (int column = 0; column < COLUMNS; column++)
    if (!read_column(&request->piles[FIRST_COLUMN + column], &board->columns[column])) return false;
  return true;
}

int count_hidden(const Board *board) {
  int hidden = board->stock.size;
  for (int column = 0; column < COLUMNS; column++) hidden += board->columns[column].hidden;
  return hidden;
}

// The length of the run of one suit at the column's end.
static int liftable(const Column *column) {
  int head = column->size - 1;
  while (head > column->hidden && continues(column->cards[head - 1], column->cards[head])) head--;
  return column->size ? column->size - head : 0;
}

static bool may_deal(const Board *board) {
  int filled = 0, cards = 0;
  for (const Column *column = board->columns; column < board->columns + COLUMNS; column++) {
    filled += column->size > 0;
    cards += column->size;
  }
  return board->stock.size && (filled == COLUMNS || cards < COLUMNS);
}

static bool takes(const Column *column, Card card) {
  return column->size ? goes_on(card, column->cards[column->size - 1]) : card != UNSEEN;
}

bool board_allows(const Rules *, const Board *board, Move move) {
  if (is_turn(move)) return same_move(move, TURN) && may_deal(board);
  unsigned source = (unsigned)move.source - FIRST_COLUMN, target = (unsigned)move.target - FIRST_COLUMN;
  if (source >= COLUMNS || target >= COLUMNS || source == target) return false;
  const Column *from = &board->columns[source];
  return move.count <= liftable(from) && takes(&board->columns[target], from->cards[from->size - move.count]);
}

int board_legal_moves(const Rules *, const Board *board, Move moves[MOST_MODEL_MOVES]) {
  int total = 0;
  if (may_deal(board)) moves[total++] = TURN;
  for (int source = 0; source < COLUMNS; source++) {
    const Column *from = &board->columns[source];
    for (int count = liftable(from); count; count--)
      for (int target = 0; target < COLUMNS; target++)
        if (target != source && takes(&board->columns[target], from->cards[from->size - count]))
          moves[total++] = column_move(source, target, count);
  }
  return total;
}

static void shorten_column(Column *column, int count) {
  column->size -= count;
  if (column->hidden && column->hidden == column->size) column->hidden--;
}

static void finish_runs_of(Board *board, Column *column) {
  while (column->size >= KING && liftable(column) == KING) {
    board->finished++;
    board->finished_in[suit_of(column->cards[column->size - 1])]++;
    shorten_column(column, KING);
  }
}

void board_play(const Rules *, Board *board, Move move) {
  if (is_turn(move)) {
    for (Column *column = board->columns; column < board->columns + COLUMNS && board->stock.size; column++)
      column->cards[column->size++] = board->stock.cards[--board->stock.size];
    for (int column = 0; column < COLUMNS; column++) finish_runs_of(board, &board->columns[column]);
    return;
  }
  Column *from = &board->columns[move.source - FIRST_COLUMN],
         *to = &board->columns[move.target - FIRST_COLUMN];
  for (int index = from->size - move.count; index < from->size; index++)
    to->cards[to->size++] = from->cards[index];
  shorten_column(from, move.count);
  finish_runs_of(board, from);
  finish_runs_of(board, to);
}

uint64_t board_hash(const Board *board) {
  uint64_t total = board->stock.size;
  for (const Column *column = board->columns; column < board->columns + COLUMNS; column++) {
    uint64_t hash = column->hidden + 1u;
    for (int index = column->hidden; index < column->size; index++)
      hash = hash * 0x100000001B3ull + column->cards[index];
    total = (total ^ total >> 29 ^ hash) * GOLDEN;
  }
  return total ^ total >> 32;
}

static int pack_column(const Column *column, uint8_t *bytes) {
  bytes[0] = column->size;
  bytes[1] = column->hidden;
  for (int index = 0; index < column->size; index++) bytes[2 + index] = column->cards[index];
  return 2 + column->size;
}

static int unpack_column(const uint8_t *bytes, Column *column) {
  column->size = bytes[0];
  column->hidden = bytes[1];
  for (int index = 0; index < column->size; index++) column->cards[index] = bytes[2 + index];
  return 2 + column->size;
}

// All but the suits of the finished runs.
int board_pack(const Rules *, const Board *board, uint8_t bytes[MOST_PACKED_BYTES]) {
  int length = pack_column(&board->stock, bytes);
  for (int column = 0; column < COLUMNS; column++)
    length += pack_column(&board->columns[column], bytes + length);
  return length;
}

void board_unpack(const Rules *, const uint8_t *bytes, Board *board) {
  int length = unpack_column(bytes, &board->stock);
  for (int column = 0; column < COLUMNS; column++)
    length += unpack_column(bytes + length, &board->columns[column]);
  board->finished = (uint8_t)((MAX_CARDS + 2 * (COLUMNS + 1) - length) / KING);
}

bool board_won(const Rules *, const Board *board) { return is_won(board); }

int board_cards_done(const Rules *, const Board *board) {
  int joined = KING * board->finished;
  for (const Column *column = board->columns; column < board->columns + COLUMNS; column++)
    for (int index = column->hidden + 1; index < column->size; index++)
      joined += continues(column->cards[index - 1], column->cards[index]);
  return joined;
}
