#include "app/audio/reverb.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace kickwell::app::sound {
namespace {

// Prime lengths, in frames, so that no two lines ring at the same pitches.
constexpr std::array<std::size_t, 4> diffuserFrames{131, 211, 367, 563};
constexpr std::array<std::size_t, 8> lineFrames{1123, 1373, 1657, 1999, 2351, 2749, 3251, 3797};

/// Hadamard's matrix, less its scale: every line feeds every other, and no energy is lost.
void mixLines(std::span<MonoBlock> lines) {
    for (std::size_t stride = 1; stride < lines.size(); stride *= 2) {
        for (std::size_t line = 0; line < lines.size(); ++line) {
            if ((line & stride) != 0) continue;
            const MonoBlock first = lines[line];
            const MonoBlock second = lines[line + stride];
            for (std::size_t i = 0; i < blockFrames; ++i) lines[line][i] = first[i] + second[i];
            for (std::size_t i = 0; i < blockFrames; ++i)
                lines[line + stride][i] = first[i] - second[i];
        }
    }
}

} // namespace

MonoBlock Reverb::Line::read() const {
    const std::size_t beforeEnd = std::min(blockFrames, samples_.size() - next_);
    MonoBlock block;
    const auto rest =
        std::ranges::copy(std::span(samples_).subspan(next_, beforeEnd), block.begin());
    std::copy_n(samples_.begin(), blockFrames - beforeEnd, rest.out);
    return block;
}

void Reverb::Line::write(const MonoBlock& block) {
    const std::size_t beforeEnd = std::min(blockFrames, samples_.size() - next_);
    std::copy_n(block.begin(), beforeEnd, std::span(samples_).subspan(next_).begin());
    std::ranges::copy(std::span(block).subspan(beforeEnd), samples_.begin());
    next_ = (next_ + blockFrames) % samples_.size();
}

Reverb::Reverb(const ReverbSettings& settings)
    : cutoff_(settings.cutoff), diffusers_(diffuserFrames.begin(), diffuserFrames.end()),
      lines_(lineFrames.begin(), lineFrames.end()) {
    for (std::size_t line = 0; line < lineCount; ++line) {
        const double seconds = static_cast<double>(lineFrames[line]) / sampleRate;
        // No echo lasts less than a line is long, and less would underflow.
        const double share = std::pow(0.001, std::min(seconds / settings.decay, 1.0));
        feedback_[line] = static_cast<float>(share / std::sqrt(lineCount));
    }
}

void Reverb::apply(Block& block) {
    constexpr float floor = 1e-12F; // Keeps a dying tail away from slow denormal numbers.
    constexpr double lowest = 220;  // Bass in a room is only mud.
    constexpr float dulling = 0.08F;
    constexpr float level = 0.3F;

    MonoBlock input = block.reverb;
    for (std::size_t i = 0; i < blockFrames; ++i) input[i] += i < blockFrames / 2 ? floor : -floor;
    lowCut_.apply(input, FilterSettings::Pass::High, lowest, 0.7);
    highCut_.apply(input, FilterSettings::Pass::Low, cutoff_, 0.6);
    diffuse(input);

    std::array<MonoBlock, lineCount> rings;
    for (std::size_t line = 0; line < lineCount; ++line) {
        const MonoBlock heard = lines_[line].read();
        // A little of the frame before dulls the sound on each pass, as air does.
        const float ofNew = feedback_[line] * (1 - dulling);
        const float ofOld = feedback_[line] * dulling;
        rings[line][0] = (ofNew * heard[0]) + (ofOld * latest_[line]);
        for (std::size_t i = 1; i < blockFrames; ++i)
            rings[line][i] = (ofNew * heard[i]) + (ofOld * heard[i - 1]);
        latest_[line] = heard.back();
    }
    mixLines(rings);
    for (std::size_t i = 0; i < blockFrames; ++i) {
        // Two rows of the matrix have nothing in common, which makes the room wide.
        block.frames[i].left += 2 * level * rings[3][i];
        block.frames[i].right += 2 * level * rings[6][i];
    }
    for (std::size_t line = 0; line < lineCount; ++line) {
        for (std::size_t i = 0; i < blockFrames; ++i) rings[line][i] += input[i];
        lines_[line].write(rings[line]);
    }
}

// Schroeder's all-pass filters, which smear a click without colouring it.
void Reverb::diffuse(MonoBlock& input) {
    constexpr float gain = 0.62F;
    for (Line& diffuser : diffusers_) {
        const MonoBlock delayed = diffuser.read();
        for (std::size_t i = 0; i < blockFrames; ++i) input[i] += gain * delayed[i];
        diffuser.write(input);
        for (std::size_t i = 0; i < blockFrames; ++i) input[i] = delayed[i] - (gain * input[i]);
    }
}

} // namespace kickwell::app::sound
