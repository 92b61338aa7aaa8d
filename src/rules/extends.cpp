#include "rules/extends.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "files/shipped.hpp"
#include "os/files.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace kickwell {
namespace {

constexpr std::size_t deepestExtends = 16;

/// Parses the file, and adds its path on disk to `files` even if it is broken or missing.
std::optional<json::Value> parseAt(const Location& location, json::Diagnostics& diagnostics,
                                   std::vector<std::filesystem::path>& files) {
    if (!location.shipped) {
        files.push_back(location.path);
        return json::parseFile(location.path, diagnostics);
    }
    try {
        const shipped::File file = shipped::read(location.path.generic_string());
        if (file.path) files.push_back(*file.path);
        return json::parse(file.bytes, file.name, diagnostics);
    } catch (const os::FileError& error) {
        diagnostics.fileError(pathText(location.path), error.cause());
        return std::nullopt;
    }
}

bool sameLocation(const Location& left, const Location& right) {
    if (left.shipped || right.shipped)
        return left.shipped == right.shipped && left.path == right.path;
    std::error_code error;
    return std::filesystem::equivalent(left.path, right.path, error);
}

/// Walks from a document to its base, and on to that one's.
class ExtendsChain {
public:
    explicit ExtendsChain(const FileCatalog& catalog) : catalog_(&catalog) {}

    Layers follow(const Location& top, const std::optional<json::Value>& parsed) && {
        layers_.top = top;
        if (!add(top, parsed ? parsed : parseAt(top, layers_.diagnostics, layers_.files)))
            layers_.documents.clear();
        return std::move(layers_);
    }

private:
    bool add(const Location& location, std::optional<json::Value> document) {
        if (!document || !json::checkFormat(*document, layers_.diagnostics)) return false;
        if (!document->isObject()) {
            json::Field(*document, layers_.diagnostics)
                .expected(fmt::format("a {kind}: an object, {{ ... }}",
                                      fmt::arg("kind", catalog_->kind())));
            return false;
        }
        visited_.push_back(location);
        if (const json::Field extends((*document)["extends"], layers_.diagnostics); extends) {
            const auto base = findBase(extends, location);
            if (!base || !mayRead(extends, *base) ||
                !add(*base, parseAt(*base, layers_.diagnostics, layers_.files)))
                return false;
        }
        document->erase("extends");
        layers_.documents.push_back(std::move(*document));
        layers_.locations.push_back(location);
        return true;
    }

    [[nodiscard]] std::optional<Location> findBase(const json::Field& extends,
                                                   const Location& from) const {
        const auto reference = extends.string();
        if (!reference) return std::nullopt;
        std::optional<Location> base;
        if (from.shipped || sameName(*reference, from.name))
            base = catalog_->findShipped(*reference);
        if (!base && !from.shipped) base = catalog_->find(*reference, from.path.parent_path());
        if (base) return base;
        extends.error(catalog_->unknown(*reference));
        // Going on with the name that was probably meant finds the file's other problems too.
        const auto meant = nearest(*reference, catalog_->namesNear(*reference));
        return meant ? catalog_->findShipped(*meant) : std::nullopt;
    }

    bool mayRead(const json::Field& extends, const Location& base) {
        std::error_code error;
        const auto repeated = std::ranges::find_if(
            visited_, [&base](const Location& seen) { return sameLocation(seen, base); });
        if (!base.shipped && !std::filesystem::is_regular_file(base.path, error)) {
            layers_.files.push_back(base.path);
            extends.error(fmt::format(
                "there is no file {path}; give a {kind}'s name, or a path relative to this file",
                fmt::arg("path", pathText(base.path)), fmt::arg("kind", catalog_->kind())));
        } else if (repeated != visited_.end()) {
            std::vector<std::string> cycle;
            for (auto step = repeated; step != visited_.end(); ++step) cycle.push_back(step->name);
            cycle.push_back(base.name);
            extends.error(fmt::format("\"extends\" makes a cycle, {cycle}; remove one link",
                                      fmt::arg("cycle", fmt::join(cycle, " > "))));
        } else if (visited_.size() > deepestExtends) {
            extends.error(fmt::format("\"extends\" goes too deep; the limit is {limit} steps",
                                      fmt::arg("limit", deepestExtends)));
        } else {
            return true;
        }
        return false;
    }

    const FileCatalog* catalog_;
    std::vector<Location> visited_;
    Layers layers_;
};

} // namespace

Layers readLayers(const FileCatalog& catalog, std::string_view reference,
                  const std::filesystem::path& folder) {
    if (const auto top = catalog.find(reference, folder)) return readLayers(catalog, *top);
    Layers nothing;
    nothing.diagnostics.fileError({}, catalog.unknown(reference));
    return nothing;
}

Layers readLayers(const FileCatalog& catalog, const Location& top) {
    return ExtendsChain(catalog).follow(top, std::nullopt);
}

Layers readLayers(const FileCatalog& catalog, const json::Value& top,
                  const std::filesystem::path& folder) {
    return ExtendsChain(catalog).follow({.path = folder / ""}, top);
}

void layOver(json::Value& base, const json::Value& layer) {
    if (!base.isObject() || !layer.isObject()) {
        base = layer;
        return;
    }
    base.setPlace(layer.place());
    std::map<std::string, std::size_t> inherited;
    for (const json::Member& member : base.members())
        inherited.emplace(member.key, inherited.size());
    for (const json::Member& member : layer.members()) {
        const auto found = inherited.find(member.key);
        if (found == inherited.end()) {
            base.members().push_back(member);
            continue;
        }
        json::Member& target = base.members()[found->second];
        target.keyPlace = member.keyPlace;
        layOver(target.value, member.value);
    }
}

} // namespace kickwell
