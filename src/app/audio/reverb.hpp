#pragma once

#include "app/audio/block.hpp"
#include "app/audio/filter.hpp"
#include "app/audio/song.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace kickwell::app::sound {

/// A room: diffusers, then a feedback delay network whose lines ring differently in each ear.
class Reverb {
public:
    explicit Reverb(const ReverbSettings& settings);

    /// Takes in `block.reverb` and adds the room's answer to `block.frames`.
    void apply(Block& block);

private:
    static constexpr std::size_t lineCount = 8;

    /// A delay of more than a block, so that a whole block can be read before it is written.
    class Line {
    public:
        explicit Line(std::size_t frames) : samples_(frames) {}
        [[nodiscard]] MonoBlock read() const;
        void write(const MonoBlock& block);

    private:
        std::vector<float> samples_;
        std::size_t next_ = 0;
    };

    void diffuse(MonoBlock& input);

    double cutoff_;
    Filter lowCut_;
    Filter highCut_;
    std::vector<Line> diffusers_;
    std::vector<Line> lines_;
    std::array<float, lineCount> feedback_{};
    std::array<float, lineCount> latest_{}; ///< Each line's last output.
};

} // namespace kickwell::app::sound
