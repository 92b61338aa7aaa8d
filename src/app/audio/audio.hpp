#pragma once

#include "app/audio/effect.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

namespace kickwell::app {

class MusicCatalog;

namespace sound {
class Output;
}

/// The contents of a song or an Ogg Vorbis file, and the name that diagnostics give it.
struct MusicSource {
    std::string fileName;
    std::string bytes;
    bool isPlayersChoice = false; ///< A theme of the player's own names it.
};

/// The game's music and effects. Calls only leave word for a thread that owns the device, so none
/// waits for it, and without a device they do nothing. The shipped effects load by themselves.
class Audio {
public:
    explicit Audio(std::unique_ptr<sound::Output> output);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// `step` counts from 0 and raises the pitch of an effect that climbs, such as the combo.
    /// `pan` is from -1, left, to 1.
    void play(Effect effect, int step = 0, float pan = 0);

    /// Reads the track, and changes to it if other music is playing. Throws `json::Error` for a
    /// bad file, and keeps the old track.
    void setMusic(const MusicSource& source);
    /// Changes to all the pieces in a random order. Each `startMusic` takes the next.
    void setShuffledMusic(const MusicCatalog& catalog, std::uint64_t seed);

    /// Plays the track from its beginning, in a loop.
    void startMusic();
    void pauseMusic();
    /// Goes on after `pauseMusic`; does nothing after `stopMusic`.
    void resumeMusic();
    void stopMusic();

    /// Whether the menus have music, which plays whenever the track is stopped.
    void setMenuMusic(const MusicCatalog& catalog, bool isOn);
    /// The menus' music waits until each call with `true` has been matched by one with `false`.
    void hushMenuMusic(bool isHushed);
    /// It also waits while another window has the focus.
    void setFocused(bool isFocused);

    /// From 0, a song's basic parts, to 1, all its layers.
    void setIntensity(float intensity);
    /// From 0, a song's usual tempo, to 1, its urgent one. The tempo glides there.
    void setUrgency(float urgency);
    /// Each from 0 to 1, as a slider shows it.
    void setVolumes(float music, float effects);
    void setMuted(bool muted);

private:
    std::unique_ptr<sound::Output> output_;
    std::size_t musicHash_ = 0; ///< Of the track's bytes, or of the word for a shuffle.
};

} // namespace kickwell::app
