#pragma once

#include "app/audio/effect.hpp"
#include "app/audio/effects_file.hpp"
#include "app/audio/music_player.hpp"
#include "app/audio/sound_output.hpp"
#include "app/platform/sound_device.hpp"

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <tuple>
#include <vector>

namespace kickwell::app::sound {

/// The thread that owns the device. The lock is never held across a call to the device or the
/// synthesiser, so the game's thread never waits for either.
class Playback final : public Output {
public:
    using OpenDevice = std::function<std::unique_ptr<SoundDevice>(unsigned, SoundDevice::Feed)>;

    explicit Playback(OpenDevice openDevice);
    ~Playback() override;
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;

    void change(const std::function<void(SoundControls&)>& edit) override;
    void play(const Cue& cue) override;
    void setUrgency(float urgency) override { urgency_ = urgency; }

private:
    void run(SoundDevice& device);
    void playNow(SoundDevice& device, const Cue& cue);
    [[nodiscard]] SoundDevice::Samples feed();

    // Guarded by the mutex.
    std::mutex mutex_;
    std::condition_variable wake_;
    SoundControls controls_;
    std::vector<Cue> cues_;
    bool changed_ = false;
    bool closing_ = false;

    std::atomic<float> urgency_ = 0;
    std::atomic<int> silentChunks_ = 0;
    std::atomic<int> duckedChunks_ = 0; ///< Still to come.

    // The stream's thread alone.
    MusicPlayer player_;
    std::vector<StereoFrame> frames_;
    std::vector<std::int16_t> samples_;

    // Our thread alone.
    EffectSongs effects_;
    /// By effect, transposition and place.
    std::map<std::tuple<Effect, int, long>, std::size_t> clips_;

    std::thread thread_;
};

} // namespace kickwell::app::sound
