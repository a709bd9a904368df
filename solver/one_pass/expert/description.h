// A position in which the stock is about to be turned, as the network reads it. Its units are the suits, and
// the cards of the wastes and the tableau. Only the number of the stock's cards is read, and never their
// order.
#pragma once

#include "layout.h"
#include "learnt.h"

// How hard a card is to get at. A buried one lies under a higher card, and a locked one under a king.
enum { AT_HOME, CLEAR, IN_STOCK, BURIED, LOCKED, STATES };
enum { IN_WASTE, BUILT, LOOSE, AT_BOTTOM, PLACES };
enum { FEW = 4, SOME = 8, STAGES = 36, WAVES = 5 };

// Where each table of weights starts.
enum {
  RANK_ROWS = 0,
  TWIN_ROWS = RANK_ROWS + PLACES * KING,
  ABOVE_ROWS = TWIN_ROWS + 2 * STATES * STATES,
  STEP_ROWS = ABOVE_ROWS + PLACES * SOME,
  COVERS_ROWS = STEP_ROWS + 2 * 2 * (2 * FEW + 1),
  LOWEST_COVERED_ROWS = COVERS_ROWS + PLACES * SOME,
  SCARCE_ROWS = LOWEST_COVERED_ROWS + 2 * KING,
  FIRST_WAY_ROWS = SCARCE_ROWS + 2 * FEW * FEW,
  LAST_WAY_ROWS = FIRST_WAY_ROWS + 2 * FEW * FEW,
  UNDEALT_ROWS = LAST_WAY_ROWS + 2 * FEW * FEW,
  HOST_ROWS = UNDEALT_ROWS + 2 * SOME,
  GUEST_ROWS = HOST_ROWS + 2 * 3 * FEW,
  WAVE_ROWS = GUEST_ROWS + 2 * FEW,
  CARD_STAGE_ROWS = WAVE_ROWS + 2 * WAVES,
  SUIT_ROWS = CARD_STAGE_ROWS + (PLACES + 1) * SOME,
  STAGE_ROWS = SUIT_ROWS + 4 * STATES * STATES,
  EMPTY_ROWS = STAGE_ROWS + STAGES,
  STUCK_ROWS = EMPTY_ROWS + FEW * FEW,
  FEATURE_ROWS = STUCK_ROWS + FEW,
};

void describe(const Game *game, const Layout *layout, Description *description);
