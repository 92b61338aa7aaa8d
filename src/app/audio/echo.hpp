#pragma once

#include "app/audio/block.hpp"
#include "app/audio/song.hpp"

#include <cstddef>
#include <vector>

namespace kickwell::app::sound {

/// Repeats that cross from side to side, each duller than the last.
class Echo {
public:
    explicit Echo(const EchoSettings& settings);

    /// Takes in `block.echo` and adds the repeats of earlier blocks to `block.frames`.
    void apply(Block& block);

private:
    std::vector<StereoFrame> line_;
    std::size_t next_ = 0;
    float feedback_;
    StereoFrame dulled_;
};

} // namespace kickwell::app::sound
