#include "base/hash.hpp"
#include "fuzz/driver/json_mutator.hpp"
#include "fuzz/targets/targets.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"
#include "support/player_folders.hpp"
#include "json/parse.hpp"

#include <algorithm>
#include <iostream>

// What libFuzzer calls. KICKWELL_FUZZ_TARGET picks the target, and the seeds are written to the
// folder that KICKWELL_FUZZ_SEEDS names, if any. tools/fuzz sets both.

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

namespace kickwell::fuzz {
namespace {

std::string mutateBytes(std::string text) {
    const std::size_t size = text.size();
    text.resize(size + 16);
    text.resize(LLVMFuzzerMutate(text.data(), size, text.size()));
    return text;
}

const Target& chosenTarget() {
    const std::string name = os::environmentVariable("KICKWELL_FUZZ_TARGET").value_or("");
    const auto found = std::ranges::find(targets(), name, &Target::name);
    if (found != targets().end()) return *found;
    std::cerr << "Set KICKWELL_FUZZ_TARGET to one of these, or use tools/fuzz:\n";
    for (const Target& target : targets()) std::cout << target.name << '\n';
    std::cout.flush(); // _Exit flushes nothing.
    std::_Exit(2);
}

struct Campaign {
    Campaign() {
        const std::optional<std::string> folder = os::environmentVariable("KICKWELL_FUZZ_SEEDS");
        for (const std::string& seed : target.seeds()) {
            if (folder)
                os::writeFileAtomically(std::filesystem::path(*folder) / hashOf(seed), seed);
            json::Diagnostics notJson;
            for (const json::Value& document : json::parseStream(seed, "seed", notJson))
                mutator.learn(document);
        }
        for (const std::string_view kind : {"ruleset", "mode"})
            if (target.name == kind || target.name == "replay")
                mutator.learnSchema(
                    json::parseFile("data/schema/" + std::string(kind) + ".schema.json"));
    }
    ~Campaign() { std::cerr << "stat::inputs_played: " << played << '\n'; }
    Campaign(const Campaign&) = delete;
    Campaign& operator=(const Campaign&) = delete;

    const Target& target = chosenTarget();
    test::PlayerFolders folders;
    JsonMutator mutator{mutateBytes};
    std::size_t played = 0;
};

Campaign& campaign() {
    static Campaign only;
    return only;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    campaign();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view input{data, size};
    const bool wasPlayed = campaign().target.run(input);
    if (wasPlayed) ++campaign().played;
    // Each wording of a refusal is new coverage, and they would crowd out the inputs that play.
    const bool mayJoinCorpus = wasPlayed || std::hash<std::string_view>{}(input) % 16 == 0;
    return mayJoinCorpus ? 0 : -1;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    // One change in sixteen is to the raw bytes, for the parser and the encodings.
    const auto changed =
        seed % 16 == 0 ? std::nullopt : campaign().mutator.mutate({data, size}, seed);
    if (!changed || changed->size() > maxSize) return LLVMFuzzerMutate(data, size, maxSize);
    return changed->copy(data, maxSize);
}

} // namespace kickwell::fuzz
// NOLINTEND(readability-identifier-naming)
