#include "base/text.hpp"
#include "scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <istream>
#include <iterator>
#include <sstream>
#include <utility>

namespace kickwell {
namespace {

/// Splits a stream into lines of UTF-8, and never waits for a byte beyond the end of a line.
class LineSource {
public:
    explicit LineSource(std::istream& input) : input_(input.rdbuf()) {
        const int first = input_->sgetc();
        if (first != 0xFF && first != 0xFE) return;
        takeByte(mark_);
        takeByte(mark_);
    }

    /// Nothing at the end. A line of more than `most` bytes is cut just past that.
    [[nodiscard]] std::optional<std::string> next(std::size_t most) {
        std::string bytes = mark_;
        while (bytes.size() <= most * unitSize() + mark_.size()) {
            const std::size_t start = bytes.size();
            const int unit = takeUnit(bytes);
            if (unit == EOF && start == mark_.size()) return std::nullopt;
            const bool endsEarlierLine = std::exchange(afterReturn_, unit == '\r') && unit == '\n';
            if (unit != EOF && unit != '\r' && unit != '\n') continue;
            bytes.resize(start);
            if (!endsEarlierLine) break;
        }
        return decodeText(bytes) + '\n';
    }

private:
    [[nodiscard]] std::size_t unitSize() const { return mark_.empty() ? 1 : 2; }

    int takeByte(std::string& bytes) {
        const int byte = input_->sbumpc();
        if (byte != EOF) bytes += static_cast<char>(byte);
        return byte;
    }

    int takeUnit(std::string& bytes) {
        const int first = takeByte(bytes);
        if (mark_.empty() || first == EOF) return first;
        const int second = takeByte(bytes);
        if (second == EOF) return EOF;
        return mark_.front() == '\xFF' ? first + second * 256 : first * 256 + second;
    }

    std::streambuf* input_;
    std::string mark_; ///< The byte-order mark of UTF-16, if the stream has one.
    bool afterReturn_ = false;
};

/// Follows brackets, strings and comments just far enough to tell where documents end.
class Nesting {
public:
    void follow(std::string_view line) {
        while (!line.empty() && !isBroken_) line.remove_prefix(followToken(line));
    }

    /// Whether no more text is needed to parse the text so far, or to refuse it.
    [[nodiscard]] bool isSettled() const { return isBroken_ || (closers_.empty() && !inComment_); }

    /// Whether a brace here can only start the next document, so that this one was left open.
    [[nodiscard]] bool refusesBrace() const {
        if (inComment_ || closers_.empty()) return false;
        return last_ != '[' && last_ != ':' && (last_ != ',' || closers_.back() != ']');
    }

private:
    /// Returns its length. `text` ends with a line feed.
    std::size_t followToken(std::string_view text) {
        if (text.starts_with(inComment_ ? "*/" : "/*")) {
            inComment_ = !inComment_;
            return 2;
        }
        const char letter = text.front();
        if (inComment_ || letter == ' ' || letter == '\t' || letter == '\n') return 1;
        if (text.starts_with("//")) return text.size();
        last_ = letter;
        if (letter == '"') return followString(text);
        if (letter == '{' || letter == '[') closers_ += letter == '{' ? '}' : ']';
        if (letter == '}' || letter == ']') {
            isBroken_ = !closers_.ends_with(letter);
            if (!isBroken_) closers_.pop_back();
        }
        return 1;
    }

    std::size_t followString(std::string_view text) {
        for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1)
            if (text[at] == '"') return at + 1;
        isBroken_ = true;
        return text.size();
    }

    std::string closers_;
    char last_ = 0;
    bool inComment_ = false;
    bool isBroken_ = false;
};

/// Gathers lines until they hold whole documents, and parses those.
class DocumentGatherer {
public:
    DocumentGatherer(const std::string& name, const ScenarioSink& sink)
        : name_(&name), sink_(&sink) {}

    /// False if the limit is passed, after which nothing more is read.
    [[nodiscard]] bool add(const std::string& line) {
        const bool startsDocument = line.starts_with('{');
        if (startsDocument && nesting_.refusesBrace()) {
            // With this line, the parser can point at where the closing brace is missed.
            text_ += line.substr(0, ScenarioLimits::file.bytes - text_.size());
            parse();
        }
        if (startsDocument && std::exchange(isSkipping_, false)) sinceDocument_ = 0;
        if (text_.empty()) firstLine_ = lines_ + 1;
        lines_ = std::min(lines_ + 1, mostLinesCounted);
        if (sinceDocument_ + line.size() > ScenarioLimits::file.bytes) {
            refuseSize();
            return false;
        }
        sinceDocument_ += line.size();
        if (isSkipping_ || (text_.empty() && trimmed(line).empty())) return true;
        text_ += line;
        nesting_.follow(line);
        if (nesting_.isSettled()) parse();
        return true;
    }

    void parse() {
        if (text_.empty()) return;
        json::Diagnostics found;
        std::vector<json::Value> documents =
            json::parseStream(text_, *name_, found, ScenarioLimits::file, firstLine_);
        if (!documents.empty()) sinceDocument_ = 0;
        isSkipping_ = found.hasErrors() && documents.empty();
        text_.clear();
        nesting_ = {};
        if (!documents.empty() || !found.empty()) (*sink_)(std::move(documents), found);
    }

private:
    static constexpr int mostLinesCounted = 2'000'000'000;

    void refuseSize() const {
        json::Diagnostics found;
        found.error({std::make_shared<const json::Source>(*name_, "", firstLine_), 0},
                    fmt::format("this scenario is too large; the limit is {limit} MB",
                                fmt::arg("limit", ScenarioLimits::file.bytes >> 20U)));
        (*sink_)({}, found);
    }

    const std::string* name_;
    const ScenarioSink* sink_;
    std::string text_;
    Nesting nesting_;
    int lines_ = 0;
    int firstLine_ = 1;             ///< Of `text_`.
    std::size_t sinceDocument_ = 0; ///< In bytes, so that endless rubbish is refused too.
    bool isSkipping_ = false;       ///< The rest of a document with bad syntax.
};

} // namespace

void streamScenarios(std::istream& input, const std::string& name, const ScenarioSink& sink) {
    LineSource lines{input};
    DocumentGatherer gatherer{name, sink};
    while (const std::optional<std::string> line = lines.next(ScenarioLimits::file.bytes))
        if (!gatherer.add(*line)) return;
    gatherer.parse();
}

std::vector<json::Value> parseScenarios(std::string_view bytes, const std::string& name,
                                        json::Diagnostics& diagnostics) {
    std::vector<json::Value> all;
    std::istringstream input{std::string{bytes}};
    streamScenarios(input, name,
                    [&](std::vector<json::Value> documents, const json::Diagnostics& syntax) {
                        std::ranges::move(documents, std::back_inserter(all));
                        diagnostics.append(syntax);
                    });
    return all;
}

} // namespace kickwell
