#include "store/online_profile.hpp"

#include "os/files.hpp"
#include "os/folders.hpp"
#include "json/edit.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

constexpr std::size_t maxProfileBytes = std::size_t{64} << 10U;

std::filesystem::path profileFolder() {
    try {
        return os::dataFolder();
    } catch (const os::FileError&) {
        return {};
    }
}

std::vector<json::Value>& serversBut(json::Value& document, const std::string& address) {
    std::vector<json::Value>& servers =
        document.set("servers", json::Value::arrayOf(document["servers"].items())).items();
    std::erase_if(servers,
                  [&](const json::Value& each) { return each["address"].text() == address; });
    return servers;
}

} // namespace

OnlineProfile::OnlineProfile()
    : folder_{profileFolder(), "data.lock", &notices_},
      file_(folder_, "online.json", maxProfileBytes) {
    if (const auto contents = file_.load()) read(contents->document);
}

std::filesystem::path OnlineProfile::keyFile() const {
    return folder_.path.empty() ? folder_.path : folder_.path / "server.key";
}

void OnlineProfile::read(const json::Value& document) {
    document_ = document;
    name_ = document["name"].text();
    publicAddress_ = document["public_address"].text();
    servers_.clear();
    for (const json::Value& each : document["servers"].items())
        if (each["address"].isString() && servers_.size() < serversRemembered)
            servers_.push_back({each["address"].text(), each["code"].text()});
}

void OnlineProfile::edit(const std::function<void(json::Value&)>& change) {
    json::Value document = document_;
    change(document);
    try {
        file_.rewrite([&](const StoredFile::Contents& contents) {
            document = contents.document;
            document.set("format", 1);
            change(document);
            return contents.bytes.empty()
                       ? json::toPretty(document)
                       : json::edited(contents.bytes, contents.document, document);
        });
    } catch (const os::FileError& error) {
        notices_.addOnce(fmt::format("Your name and servers cannot be saved: {cause}.",
                                     fmt::arg("cause", error.what())));
    }
    read(document);
}

void OnlineProfile::setName(const std::string& name) {
    edit([&](json::Value& document) { document.set("name", name); });
}

void OnlineProfile::setPublicAddress(const std::string& address) {
    edit([&](json::Value& document) { document.set("public_address", address); });
}

void OnlineProfile::remember(const Server& server) {
    edit([&](json::Value& document) {
        std::vector<json::Value>& servers = serversBut(document, server.address);
        servers.insert(servers.begin(),
                       json::Value::object({{"address", server.address}, {"code", server.code}}));
        servers.resize(std::min(servers.size(), serversRemembered));
    });
}

void OnlineProfile::forget(const std::string& address) {
    edit([&](json::Value& document) { serversBut(document, address); });
}

} // namespace kickwell
