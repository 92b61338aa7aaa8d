#include "os/fonts.hpp"

#include "os/environment.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <string_view>

namespace kickwell::os {
namespace {

// Systems agree on these names, though not on the folders that hold them.
constexpr auto regularFonts = std::to_array<std::string_view>(
    {"Inter-Regular.otf", "Inter-Regular.ttf", "Inter.ttc", "InterVariable.ttf", "segoeui.ttf",
     "HelveticaNeue.ttc", "Helvetica.ttc", "NotoSans-Regular.ttf", "DejaVuSans.ttf",
     "LiberationSans-Regular.ttf", "Arial.ttf", "arial.ttf", "FreeSans.ttf"});
constexpr auto boldFonts = std::to_array<std::string_view>(
    {"Inter-Bold.otf", "Inter-Bold.ttf", "segoeuib.ttf", "NotoSans-Bold.ttf", "DejaVuSans-Bold.ttf",
     "LiberationSans-Bold.ttf", "Arial Bold.ttf", "arialbd.ttf", "FreeSansBold.ttf"});

std::vector<std::filesystem::path> fontFolders() {
    const auto folderIn = [](const char* variable, const char* otherwise = "") {
        return std::filesystem::path(environmentVariable(variable).value_or(otherwise));
    };
#if defined(_WIN32)
    return {folderIn("LOCALAPPDATA") / "Microsoft/Windows/Fonts", folderIn("WINDIR") / "Fonts"};
#elif defined(__APPLE__)
    return {folderIn("HOME") / "Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"};
#else
    std::vector<std::filesystem::path> folders{"/usr/share/fonts", "/usr/local/share/fonts",
                                               folderIn("HOME", "/") / ".local/share/fonts",
                                               folderIn("HOME", "/") / ".fonts"};
    std::istringstream shared(environmentVariable("XDG_DATA_DIRS").value_or(""));
    for (std::string share; std::getline(shared, share, ':');) {
        const auto folder = std::filesystem::path(share) / "fonts";
        if (folder.is_absolute() && std::ranges::count(folders, folder) == 0)
            folders.push_back(folder);
    }
    return folders;
#endif
}

std::vector<std::filesystem::path> installedFonts() {
    using Walk = std::filesystem::recursive_directory_iterator;
    using Options = std::filesystem::directory_options;
    constexpr int maxDepth = 3;
    std::vector<std::filesystem::path> files;
    for (const auto& folder : fontFolders()) {
        std::error_code error;
        Walk walk(folder, Options::skip_permission_denied | Options::follow_directory_symlink,
                  error);
        for (; !error && walk != Walk(); walk.increment(error)) {
            if (walk.depth() == maxDepth) walk.disable_recursion_pending();
            files.push_back(walk->path());
        }
    }
    return files;
}

} // namespace

std::vector<std::filesystem::path> fontCandidates(FontWeight weight) {
    const std::vector<std::filesystem::path> installed = installedFonts();
    std::vector<std::filesystem::path> candidates;
    const auto add = [&](std::string_view name) {
        const auto found = std::ranges::find(installed, std::filesystem::path(name),
                                             &std::filesystem::path::filename);
        if (found != installed.end()) candidates.push_back(*found);
    };
    if (weight == FontWeight::Bold) std::ranges::for_each(boldFonts, add);
    std::ranges::for_each(regularFonts, add);
    return candidates;
}

} // namespace kickwell::os
