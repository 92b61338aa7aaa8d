#include "json/edit.hpp"

#include "base/text.hpp"
#include "json/parse.hpp"
#include "json/splice.hpp"
#include "json/syntax.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <utility>

namespace kickwell::json {
namespace {

/// An item or member as it stands in the text, or one that is to be added.
struct TextEntry {
    std::size_t start = 0;
    std::size_t valueStart = 0;
    std::size_t end = 0;
    std::optional<std::size_t> comma;
    std::optional<std::string> key;
    bool isRemoved = false;
    const Value* added = nullptr;
};

/// An array or object in the text, by the offsets of its brackets.
struct TextContainer {
    std::size_t opener = 0;
    std::size_t closer = 0;
    std::vector<TextEntry> entries;
};

class TextEditor {
public:
    explicit TextEditor(std::string_view bytes)
        : bytes_(bytes), text_(decodeText(bytes)), strict_(strictText(text_)) {
        const std::size_t colon = strict_.find(':');
        isCompact_ = colon != std::string::npos && text_[colon + 1] != ' ';
        const std::size_t root = skipBlanks(strict_, 0);
        const std::size_t first = skipBlanks(strict_, std::min(root + 1, strict_.size()));
        if (startsLine(first) && !indentAt(first).empty()) indentStep_ = indentAt(first);
    }

    [[nodiscard]] std::string result(const Value& before, const Value& after) {
        change(skipBlanks(strict_, 0), before, after);
        return spliced(bytes_, text_, std::move(splices_));
    }

private:
    [[nodiscard]] std::size_t valueEnd(std::size_t at) const {
        for (int depth = 0;; at = skipBlanks(strict_, at)) {
            if (strict_[at] == '{' || strict_[at] == '[') ++depth;
            if (strict_[at] == '}' || strict_[at] == ']') --depth;
            at = tokenEnd(strict_, at);
            if (depth == 0) return at;
        }
    }

    [[nodiscard]] TextEntry entryAt(std::size_t start, bool isMember) const {
        TextEntry entry{.start = start, .valueStart = start};
        if (isMember) {
            const std::size_t keyEnd = tokenEnd(strict_, start);
            entry.key = parse(std::string_view(strict_).substr(start, keyEnd - start), "",
                              {.bytes = strict_.size()})
                            .text();
            entry.valueStart = skipBlanks(strict_, strict_.find(':', keyEnd) + 1);
        }
        entry.end = valueEnd(entry.valueStart);
        // A trailing comma is blank in `strict_`, but not in a text that stops short of the
        // bracket.
        const std::size_t next = strict_.find_first_not_of(" \t\n,", entry.end);
        const std::size_t comma = strictText(text_.substr(entry.end, next - entry.end)).find(',');
        if (comma != std::string::npos) entry.comma = entry.end + comma;
        return entry;
    }

    [[nodiscard]] TextContainer containerAt(std::size_t opener) const {
        TextContainer container{opener, skipBlanks(strict_, opener + 1)};
        std::size_t& at = container.closer;
        while (strict_[at] != '}' && strict_[at] != ']') {
            container.entries.push_back(entryAt(at, strict_[opener] == '{'));
            at = strict_.find_first_not_of(" \t\n,", container.entries.back().end);
        }
        return container;
    }

    [[nodiscard]] std::size_t spacesBefore(std::size_t at) const {
        return at == 0 ? 0 : text_.find_last_not_of(" \t", at - 1) + 1;
    }
    [[nodiscard]] std::size_t spacesAfter(std::size_t at) const {
        return text_.find_first_not_of(" \t", at);
    }
    [[nodiscard]] bool startsLine(std::size_t at) const {
        return spacesBefore(at) > 0 && text_[spacesBefore(at) - 1] == '\n';
    }
    [[nodiscard]] std::string indentAt(std::size_t at) const {
        const std::size_t line = text_.rfind('\n', at) + 1;
        return text_.substr(line, spacesAfter(line) - line);
    }

    /// A value, after its key if it has one, as it is written on a line with this indentation.
    [[nodiscard]] std::string written(const std::optional<std::string>& key, const Value& value,
                                      const std::string& indent) const {
        const std::string label = key ? toCompact(*key) + (isCompact_ ? ":" : ": ") : "";
        if (isCompact_) return label + toCompact(value);
        // As a member, since a whole document is never put on one line.
        constexpr std::string_view head = "{\n  \"\": ";
        constexpr std::string_view tail = "\n}\n";
        const std::string pretty = toPretty(Value::object({{"", value}}));
        std::string text = label;
        for (std::size_t at = head.size(); at < pretty.size() - tail.size(); ++at) {
            text += pretty[at];
            if (pretty[at] != '\n') continue;
            text += indent;
            for (at += 2; pretty[at + 1] == ' '; at += 2) text += indentStep_;
        }
        return text;
    }

    void change(std::size_t start, const Value& before, const Value& after) {
        if (before == after) return;
        const bool isObject = strict_[start] == '{' && before.isObject() && after.isObject();
        const bool isArray = strict_[start] == '[' && before.isArray() && after.isArray();
        const bool hasContents =
            (isObject || isArray) && skipBlanks(text_, start + 1) + 1 < valueEnd(start);
        TextContainer container = hasContents ? containerAt(start) : TextContainer{};
        if (hasContents && isObject)
            changeMembers(container, before, after);
        else if (hasContents && container.entries.size() == before.items().size())
            changeItems(container, before.items(), after.items());
        else
            splices_.push_back({start, valueEnd(start), written({}, after, indentAt(start))});
    }

    void changeMembers(const TextContainer& object, const Value& before, const Value& after) {
        std::vector<TextEntry> plan = object.entries;
        std::set<std::string> present;
        for (TextEntry& entry : plan) {
            const std::string key = entry.key.value_or("");
            const Value* wanted = after.find(key);
            entry.isRemoved = wanted == nullptr && before.find(key) != nullptr;
            if (present.insert(key).second && wanted != nullptr)
                change(entry.valueStart, before[key], *wanted);
        }
        for (const Member& member : after.members()) {
            const Value* old = before.find(member.key);
            if (!present.contains(member.key) && (old == nullptr || *old != member.value))
                plan.push_back({.key = member.key, .added = &member.value});
        }
        rearrange(object, plan);
    }

    /// Items that stay keep their text, wherever others come and go around them.
    void changeItems(const TextContainer& array, std::span<const Value> before,
                     std::span<const Value> after) {
        const auto has = [](std::span<const Value> list, std::span<const Value> other) {
            return !other.empty() && std::ranges::find(list, other.front()) != list.end();
        };
        std::vector<TextEntry> plan;
        for (const TextEntry& entry : array.entries) {
            for (; has(after, before) && after.front() != before.front(); after = after.subspan(1))
                plan.push_back({.added = after.data()});
            plan.push_back(entry);
            plan.back().isRemoved =
                after.empty() || (after.front() != before.front() && has(before, after));
            if (!plan.back().isRemoved) {
                change(entry.valueStart, before.front(), after.front());
                after = after.subspan(1);
            }
            before = before.subspan(1);
        }
        for (const Value& item : after) plan.push_back({.added = &item});
        rearrange(array, plan);
    }

    /// Adds and removes the entries of `plan` that say so, and puts the commas right.
    void rearrange(const TextContainer& container, const std::vector<TextEntry>& plan) {
        const bool endsWithComma = !container.entries.empty() && container.entries.back().comma;
        auto left = std::ranges::count(plan, false, &TextEntry::isRemoved);
        std::size_t gap = container.opener + 1;
        bool isFirst = true;
        for (const TextEntry& entry : plan) {
            if (entry.added == nullptr) gap = entry.comma ? *entry.comma + 1 : entry.end;
            if (entry.isRemoved) {
                remove(entry, isFirst);
                continue;
            }
            const bool needsComma = --left > 0 || endsWithComma;
            if (entry.added != nullptr)
                add(container, gap, entry, needsComma, isFirst);
            else if (needsComma && !entry.comma)
                splices_.push_back({entry.end, entry.end, ","});
            else if (!needsComma && entry.comma)
                splices_.push_back({*entry.comma, *entry.comma + 1, ""});
            isFirst = false;
        }
    }

    void remove(const TextEntry& entry, bool isFirst) {
        std::size_t from = entry.start;
        std::size_t to = entry.end;
        if (entry.comma == spacesAfter(to))
            to = spacesAfter(to) + 1;
        else if (entry.comma)
            splices_.push_back({*entry.comma, *entry.comma + 1, ""});
        // A line break inside a comment is blank in `strict_`, and does not count.
        const bool fillsLine = startsLine(from) && strict_[spacesBefore(from) - 1] == '\n' &&
                               text_[spacesAfter(to)] == '\n';
        if (isFirst || startsLine(from))
            to = spacesAfter(to);
        else
            from = spacesBefore(from);
        splices_.push_back({fillsLine ? spacesBefore(from) - 1 : from, to, ""});
    }

    /// Below the line on which `gap` begins, or at `gap` if the container goes on along that line.
    void add(const TextContainer& container, std::size_t gap, const TextEntry& entry,
             bool needsComma, bool isFirst) {
        const std::size_t lineEnd = strict_.find_first_not_of(" \t", gap);
        const bool hasOwnLine = strict_[lineEnd] == '\n';
        std::string indent = indentAt(hasOwnLine ? container.opener : gap);
        if (hasOwnLine) indent += indentStep_;
        if (hasOwnLine && !container.entries.empty() && startsLine(container.entries[0].start))
            indent = indentAt(container.entries[0].start);

        const std::string text = written(entry.key, *entry.added, indent) + (needsComma ? "," : "");
        const std::string space = isCompact_ ? "" : " ";
        const bool leadsOthers = gap == container.opener + 1 && needsComma;
        if (hasOwnLine)
            splices_.push_back({lineEnd, lineEnd, '\n' + indent + text});
        else if (leadsOthers)
            splices_.push_back({gap, gap, text + space});
        else
            splices_.push_back({gap, gap, isFirst ? text : space + text});
    }

    std::string_view bytes_;
    std::string text_;
    std::string strict_; ///< Without comments, at the same offsets.
    bool isCompact_ = false;
    std::string indentStep_ = "  ";
    std::vector<Splice> splices_;
};

} // namespace

std::string edited(std::string_view bytes, const Value& before, const Value& after) {
    return TextEditor(bytes).result(before, after);
}

void writeChangedMembers(Value& document, const Value& before, const Value& after, Gaps gaps) {
    for (const Member& member : after.members()) {
        const Value& written = document[member.key];
        const bool fillsGap = gaps == Gaps::Fill && written.isNull();
        if (member.value == before[member.key] && !fillsGap) continue;
        if (member.value.isObject() && written.isObject())
            writeChangedMembers(*document.find(member.key), before[member.key], member.value, gaps);
        else
            document.set(member.key, member.value);
    }
}

} // namespace kickwell::json
