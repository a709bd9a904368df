#pragma once

#include "stock_game/board.h"
