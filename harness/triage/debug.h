#pragma once

#include "triage/failure.h"

namespace warpcheck {

// Hands the terminal to cuda-gdb, stopped where the failing check is made, until the user quits it.
void debug_case(const TriageOptions &options, const Say &say);

}  // namespace warpcheck
