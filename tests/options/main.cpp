// Writes the schemas and the tables of the reference from the options' descriptions. With
// --check it writes nothing, and fails if any of them is stale. Run it in the top folder.

#include "reference.hpp"

#include "match/mode_options.hpp"
#include "os/files.hpp"
#include "rules/options/ruleset_options.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

#include <fstream>

namespace kickwell::options {
namespace {

std::string contentsOf(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return json::readBytes(file);
}

Pages pagesAt(std::initializer_list<const char*> paths) {
    Pages pages;
    for (const char* path : paths) pages[path] = contentsOf(path);
    return pages;
}

Pages generatedFiles() {
    const json::Value definitions = json::parseFile("tests/options/definitions.json");
    Pages files{{"data/schema/ruleset.schema.json",
                 json::toPretty(schemaOfFile("Kickwell ruleset", "Every rule of one game.",
                                             rulesetOptions(), definitions))},
                {"data/schema/mode.schema.json",
                 json::toPretty(schemaOfFile("Kickwell mode", "What a game is for.", modeOptions(),
                                             definitions))}};
    files.merge(withTables(pagesAt({"docs/rulesets.md"}), rulesetOptions()));
    files.merge(withTables(pagesAt({"docs/modes.md", "docs/triggers.md"}), modeOptions()));
    return files;
}

int run(bool onlyCheck) {
    int status = 0;
    for (const auto& [path, text] : generatedFiles()) {
        if (contentsOf(path) == text) continue;
        if (onlyCheck) {
            fmt::print(stderr, "{path} is stale; run: cmake --build build --target reference\n",
                       fmt::arg("path", path));
            status = 1;
        } else {
            os::writeFileAtomically(path, text);
            fmt::print("Wrote {path}\n", fmt::arg("path", path));
        }
    }
    return status;
}

} // namespace
} // namespace kickwell::options

int main(int count, char** arguments) try {
    return kickwell::options::run(count > 1 && std::string_view(arguments[1]) == "--check");
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
