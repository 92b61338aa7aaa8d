#pragma once

#include "app/file_check.hpp"
#include "match/game_loader.hpp"

namespace kickwell::cli {

struct WindowFile {
    app::FileKind kind = app::FileKind::Theme;
    Location location;

    /// "a theme".
    [[nodiscard]] std::string_view description() const;
};

/// The theme, music, controls or settings that a path or a name means, if it is one of those.
[[nodiscard]] std::optional<WindowFile> findWindowFile(const GameLoader& loader,
                                                       const std::string& reference);

} // namespace kickwell::cli
