#include "app/platform/sound_file.hpp"

#include "app/platform/sfml_log.hpp"

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/System/Time.hpp>

#include <utility>

namespace kickwell::app {
namespace {

class SfmlSoundFile final : public SoundFile {
public:
    [[nodiscard]] bool load(std::shared_ptr<const std::string> bytes) {
        bytes_ = std::move(bytes);
        return file_.openFromMemory(bytes_->data(), bytes_->size());
    }

    [[nodiscard]] unsigned channels() const override { return file_.getChannelCount(); }
    [[nodiscard]] unsigned sampleRate() const override { return file_.getSampleRate(); }
    [[nodiscard]] double seconds() const override { return file_.getDuration().asSeconds(); }

    [[nodiscard]] std::size_t read(std::span<std::int16_t> samples) override {
        return static_cast<std::size_t>(file_.read(samples.data(), samples.size()));
    }

    void rewind() override { file_.seek(sf::Time::Zero); }

private:
    std::shared_ptr<const std::string> bytes_;
    sf::InputSoundFile file_;
};

} // namespace

std::unique_ptr<SoundFile> SoundFile::open(std::shared_ptr<const std::string> bytes) {
    silenceSfml();
    auto file = std::make_unique<SfmlSoundFile>();
    if (!file->load(std::move(bytes))) return nullptr;
    return file;
}

} // namespace kickwell::app
