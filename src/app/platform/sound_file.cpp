#include "app/platform/sound_file.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <bit>
#include <cstdio>
#include <iterator>
#include <utility>

namespace kickwell::app {
namespace {

class VorbisFile final : public SoundFile {
public:
    explicit VorbisFile(std::shared_ptr<const std::string> bytes)
        : bytes_(std::move(bytes)),
          isOpen_(ov_open_callbacks(this, &file_, nullptr, 0,
                                    {readBytes, seekByte, nullptr, tellByte}) == 0) {
        if (!isOpen_) return;
        const vorbis_info& first = *ov_info(&file_, 0);
        channels_ = static_cast<unsigned>(first.channels);
        sampleRate_ = static_cast<unsigned>(first.rate);
        seconds_ = ov_time_total(&file_, -1);
    }
    ~VorbisFile() override {
        if (isOpen_) ov_clear(&file_);
    }
    VorbisFile(const VorbisFile&) = delete;
    VorbisFile& operator=(const VorbisFile&) = delete;

    [[nodiscard]] bool isOpen() const { return isOpen_; }
    [[nodiscard]] unsigned channels() const override { return channels_; }
    [[nodiscard]] unsigned sampleRate() const override { return sampleRate_; }
    [[nodiscard]] double seconds() const override { return seconds_; }

    [[nodiscard]] std::size_t read(std::span<std::int16_t> samples) override {
        constexpr int isBigEndian = std::endian::native == std::endian::big ? 1 : 0;
        const long count =
            ov_read(&file_, reinterpret_cast<char*>(samples.data()),
                    static_cast<int>(samples.size_bytes()), isBigEndian, 2, 1, nullptr);
        return count > 0 ? static_cast<std::size_t>(count) / 2 : 0;
    }

    void rewind() override { ov_pcm_seek(&file_, 0); }

private:
    static std::size_t readBytes(void* into, std::size_t size, std::size_t count, void* source) {
        VorbisFile& self = *static_cast<VorbisFile*>(source);
        const std::size_t copied = self.bytes_->copy(static_cast<char*>(into), size * count,
                                                     static_cast<std::size_t>(self.offset_));
        self.offset_ += static_cast<ogg_int64_t>(copied);
        return copied / size;
    }

    static int seekByte(void* source, ogg_int64_t offset, int from) {
        VorbisFile& self = *static_cast<VorbisFile*>(source);
        if (from == SEEK_CUR) offset += self.offset_;
        if (from == SEEK_END) offset += std::ssize(*self.bytes_);
        if (offset < 0 || offset > std::ssize(*self.bytes_)) return -1;
        self.offset_ = offset;
        return 0;
    }

    static long tellByte(void* source) {
        return static_cast<long>(static_cast<VorbisFile*>(source)->offset_);
    }

    std::shared_ptr<const std::string> bytes_;
    ogg_int64_t offset_ = 0;
    OggVorbis_File file_{};
    bool isOpen_;
    unsigned channels_ = 0;
    unsigned sampleRate_ = 0;
    double seconds_ = 0;
};

} // namespace

std::unique_ptr<SoundFile> SoundFile::open(std::shared_ptr<const std::string> bytes) {
    auto file = std::make_unique<VorbisFile>(std::move(bytes));
    if (!file->isOpen()) return nullptr;
    return file;
}

} // namespace kickwell::app
