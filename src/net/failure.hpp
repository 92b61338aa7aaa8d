#pragma once

#include <cstdint>
#include <string>

namespace kickwell::net {

/// What two programs must share to play together.
struct Versions {
    int protocol = 0;
    int engine = 0;
    int match = 0;

    [[nodiscard]] static Versions ours();

    friend auto operator<=>(const Versions&, const Versions&) = default;
};

/// Why a connection has ended, or a wish was refused. A server sends the kind and never words.
struct Failure {
    /// These travel by number, and the first must stay first for all versions to understand it.
    enum class Kind : std::uint8_t {
        WrongVersion,
        NoSuchRoom,
        RoomFull,
        NoPlaceToWatch,
        RoomLocked,
        ServerFull,
        TooManyConnections,
        TooManyRooms,
        TooManyWrongCodes,
        Kicked,
        ServerStopped,
        PlaceLost,
        Flooded,
        Silent,
        BadMessage,
        ServerFault,
        RulesRefused,
        // The rest a client finds out by itself.
        Barred, ///< `Kicked`, at the door.
        BadInvitation,
        NotEncrypted,
        Unreachable,
        WrongFingerprint,
        UntrustedCertificate,
        NotAServer,
        ConnectionLost,
        BadServer,
        UnreadableRules,
        CannotListen,
        Left,
    };

    Kind kind = Kind::ConnectionLost;
    Versions theirs;    ///< With `WrongVersion`.
    std::string detail; ///< The system's or the loader's words, if any. Safe to print.

    /// What happened and what to do next, for a player.
    [[nodiscard]] std::string sentence() const;
};

/// Why a seat has forfeited its match.
enum class Exit : std::uint8_t {
    None,
    GaveUp,
    Left,
    Stalled,
    RanAhead,
    IgnoredGarbage,
    TooManyInputs,
    Diverged,
    BadTrack,
};

/// Empty for `None`.
[[nodiscard]] std::string sentenceOf(Exit exit, const std::string& name);

/// Why a match is over.
enum class Ending : std::uint8_t { PlayedOut, TooLong, Drawn, TooHeavy, Interrupted };

/// Empty for `PlayedOut`.
[[nodiscard]] std::string sentenceOf(Ending ending);

} // namespace kickwell::net
