#include "rules/new_ruleset.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "files/shipped.hpp"
#include "os/files.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

constexpr std::size_t longestFileName = 64;

void checkNewName(const FileCatalog& catalog, const std::string& name) {
    const std::string shown = printable(inQuotes(name));
    if (name.empty() || name.front() == '.' || countCharacters(name) > longestFileName ||
        name.find_first_of(R"(/\:*?"<>|)") != std::string::npos || trimmed(printable(name)) != name)
        throw std::runtime_error(fmt::format(
            "{name} cannot be a file's name; use up to {limit} letters, digits, spaces or dashes",
            fmt::arg("name", shown), fmt::arg("limit", longestFileName)));
    if (const auto existing = catalog.findName(name); existing && !existing->shipped)
        throw std::runtime_error(
            fmt::format("{path} already exists; edit it, or choose another name",
                        fmt::arg("path", pathText(existing->path))));
}

std::string starterText(const std::string& name, const std::string& extends,
                        const LoadedRuleset& base) {
    json::Value document = json::Value::object(
        {{"$schema", "../schema/ruleset.schema.json"},
         {"format", 1},
         {"name", name},
         {"description", fmt::format("A variant of {name}.", fmt::arg("name", base.rules->name))},
         {"extends", extends}});
    // Something to edit at once. A base of the player's own may still change, so it is not copied.
    if (const json::Value* kicks = base.resolved.find("kicks"); kicks != nullptr && base.shipped)
        document.set("kicks", *kicks);
    return json::toPretty(document);
}

} // namespace

std::filesystem::path pathForNewFile(const FileCatalog& catalog, const std::string& name) {
    if (!catalog.playerFolder())
        throw std::runtime_error(
            "there is no folder for your own files; set HOME or XDG_DATA_HOME");
    checkNewName(catalog, name);
    return *catalog.playerFolder() / textPath(fmt::format("{}.json", name));
}

void writeSchemaFor(const FileCatalog& catalog) {
    const std::string schema = fmt::format("schema/{}.schema.json", catalog.kind());
    if (const auto file = shipped::find("data/" + schema); file && catalog.playerFolder())
        os::writeFileAtomically(catalog.playerFolder()->parent_path() / schema, file->bytes);
}

std::filesystem::path createRuleset(const RulesetLoader& loader, std::string name,
                                    std::string_view base) {
    const FileCatalog& catalog = loader.rulesetCatalog();
    if (name.ends_with(".json")) name.erase(name.rfind('.'));
    std::filesystem::path path = pathForNewFile(catalog, name);

    const LoadedRuleset loaded = loader.ruleset(base);
    const std::string extends =
        catalog.findName(base)
            ? loaded.name
            : pathText(std::filesystem::absolute(loaded.files.at(0)).lexically_normal());
    writeSchemaFor(catalog);
    os::writeFileAtomically(path, starterText(name, extends, loaded));
    return path;
}

} // namespace kickwell
