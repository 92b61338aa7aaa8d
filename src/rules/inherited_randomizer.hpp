#pragma once

#include "json/value.hpp"

namespace kickwell {

/// Makes the lists of pieces in `base`'s "randomizer" follow the pieces that `layer` removes or
/// adds, so that a variant need not know which randomizer it inherits.
void adaptRandomizer(json::Value& base, const json::Value& layer);

} // namespace kickwell
