#pragma once

#include "engine/piece_type.hpp"
#include "json/reader.hpp"

#include <functional>
#include <map>

// Ways of reading that the kinds of option and the hand-written readers share.
namespace kickwell {

/// Of two fields that clash, `usual`, unless only `other` is in the last file to change `parent`:
/// the author of a variant can mend the variant, but not what it extends.
[[nodiscard]] json::Field toBlame(const json::Object& parent, const json::Field& usual,
                                  const json::Field& other);

/// Reads from an object that another reader checks as a whole.
void readSomeKeys(const json::Field& field, const std::function<void(json::Object&)>& readKeys);

/// A step table's entries, by their keys as numbers. One value in its place has the key `from`.
[[nodiscard]] std::map<int, json::Field> stepEntries(const json::Field& field, int from);

/// The number that a key of a step table stands for.
[[nodiscard]] std::optional<int> stepKey(const std::string& key);

/// The items of a list, which may be `false` for none.
[[nodiscard]] std::vector<json::Field> itemsOrOff(const json::Field& field, std::size_t max);

/// The indices of a list of `names`, each of which may be given once.
[[nodiscard]] std::vector<std::size_t> readDistinct(const json::Field& field,
                                                    const std::vector<std::string>& names,
                                                    std::string_view kind);

[[nodiscard]] std::optional<Rgb> readBlockColor(const json::Field& field);

} // namespace kickwell
