#pragma once

#include "os/file_watcher.hpp"
#include "rules/ruleset_loader.hpp"

#include <algorithm>
#include <functional>
#include <string>

namespace kickwell::app {

/// The ruleset or mode in use, which follows its files as they are saved. A broken save leaves
/// the last good version in use, and its problems on show.
template <typename Loaded>
class LiveFile {
public:
    using Load = std::function<Loaded(const std::string& reference)>;

    /// `fallback` serves until a file has loaded.
    explicit LiveFile(Load load, Loaded fallback = {})
        : load_(std::move(load)), good_(std::move(fallback)) {}

    /// Turns to another file, by name or path. Returns whether it could be used.
    bool choose(std::string reference) {
        reference_ = std::move(reference);
        return reload();
    }

    /// Looks at the files. Returns whether anything changed, problems included.
    bool refresh() {
        if (!watcher_.changed()) return false;
        reload();
        return true;
    }

    [[nodiscard]] const std::string& reference() const { return reference_; }

    /// The last good version, or else the fallback.
    [[nodiscard]] const Loaded& operator*() const { return good_; }
    [[nodiscard]] const Loaded* operator->() const { return &good_; }

    /// The errors and warnings of the latest attempt.
    [[nodiscard]] const json::Diagnostics& problems() const { return problems_; }

private:
    bool reload() {
        Loaded attempt = load_(reference_);
        problems_ = attempt.diagnostics;
        // An editor that saves by renaming leaves a moment with no file, which must stay watched.
        std::vector<std::filesystem::path> files = attempt.files;
        if (watched_ == reference_) files.insert(files.end(), files_.begin(), files_.end());
        std::ranges::sort(files);
        files.erase(std::ranges::unique(files).begin(), files.end());
        watcher_.watch(files);
        files_ = std::move(files);
        watched_ = reference_;

        if (problems_.hasErrors()) return false;
        good_ = std::move(attempt);
        return true;
    }

    Load load_;
    std::string reference_;
    std::string watched_;
    std::vector<std::filesystem::path> files_;
    os::FileWatcher watcher_;
    Loaded good_;
    json::Diagnostics problems_;
};

} // namespace kickwell::app
