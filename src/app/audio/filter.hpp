#pragma once

#include "app/audio/block.hpp"
#include "app/audio/song.hpp"

namespace kickwell::app::sound {

/// A state-variable filter, in the form that is stable at any cutoff and while it moves.
class Filter {
public:
    void apply(MonoBlock& wave, FilterSettings::Pass pass, double cutoff, double resonance);

private:
    float band_ = 0;
    float low_ = 0;
};

} // namespace kickwell::app::sound
