#include "engine/platform/unpacker.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <cerrno>

#include "engine/core/unicode.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/text_file.hpp"

namespace madang {
namespace {

// Games shrink to a tenth, and one game repeated for ever to a ten-thousandth.
constexpr std::uint64_t kFreelyUnpacked = 1024 * std::uint64_t{kMebibyte};
// Nobody waits for what a zip holds beside its games.
constexpr std::uint64_t kFreelySkipped = 16 * std::uint64_t{kMebibyte};
constexpr std::uint64_t kGreatestRatio = 200;

bool is_compressed(std::string_view start) {
    // The last is a frame for zstd to skip, with which lichess's files begin.
    return start.starts_with("\x1F\x8B") || start.starts_with("PK\3\4") ||
           start.starts_with("PK\5\6") || start.starts_with("\x28\xB5\x2F\xFD") ||
           (start.starts_with("BZh") && start.size() > 4 && start[3] >= '1' && start[3] <= '9') ||
           start.starts_with("P\x2A\x4D\x18");
}

std::string extension_of(const std::filesystem::path& path) {
    return ascii_lower(path_text(path.extension()));
}

class ArchiveUnpacker final : public Unpacker {
public:
    explicit ArchiveUnpacker(std::FILE* file) : file_(file) {}

    std::size_t read(std::span<char> bytes) override {
        if (!begun_) begin();
        if (!archive_) return read_plain(bytes);
        std::size_t filled = 0;
        while (in_entry_ && !fault && filled < bytes.size()) {
            const auto size =
                archive_read_data(archive_.get(), &bytes[filled], bytes.size() - filled);
            if (size < 0) note_damage();
            if (size > 0) filled += static_cast<std::size_t>(size);
            if (size == 0 && next_entry()) bytes[filled++] = '\n';
        }
        given_ += filled;
        mind_the_bound();
        return filled;
    }

    std::optional<std::string> extension;  // Of the first entry that was taken.

private:
    void mind_the_bound() {
        if ((given_ > kFreelyUnpacked || skipped_ > kFreelySkipped) &&
            given_ + skipped_ > taken * kGreatestRatio)
            fault = std::make_error_code(kSwollenArchive);
    }

    // libarchive would unpack it uncounted. One that cannot be read is left for it to pass over.
    void skip_entry() {
        constexpr std::uint64_t kLeastHeader = 30;
        skipped_ += kLeastHeader;
        const void* block = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        for (mind_the_bound(); !fault && archive_read_data_block(archive_.get(), &block, &size,
                                                                 &offset) == ARCHIVE_OK;
             mind_the_bound())
            skipped_ += size;
    }

    std::size_t read_file(std::span<char> bytes) {
        const std::size_t size = platform::read_stream(file_, bytes);
        if (std::ferror(file_) != 0) fault = {errno, std::generic_category()};
        taken += size;
        return size;
    }

    std::size_t read_plain(std::span<char> bytes) {
        const std::size_t size = waiting_.copy(bytes.data(), bytes.size());
        waiting_.remove_prefix(size);
        return size == bytes.size() ? size : size + read_file(bytes.subspan(size));
    }

    static la_ssize_t feed(archive* /*reader*/, void* data, const void** block) {
        auto& self = *static_cast<ArchiveUnpacker*>(data);
        *block = self.block_.data();
        const std::size_t size = std::exchange(self.waiting_, {}).size();
        return static_cast<la_ssize_t>(size > 0 ? size : self.read_file(self.block_));
    }

    void begin() {
        begun_ = true;
        waiting_ = {block_.data(), read_file(block_)};
        if (!is_compressed(waiting_)) return;
        archive_.reset(archive_read_new());
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
              archive_read_support_filter_zstd, archive_read_support_format_zip,
              archive_read_support_format_raw, archive_read_support_format_empty})
            support(archive_.get());
        if (archive_read_open(archive_.get(), this, nullptr, feed, nullptr) < ARCHIVE_WARN)
            return note_damage();
        next_entry();
    }

    bool next_entry() {
        for (archive_entry* entry = nullptr;; skip_entry()) {
            const int status =
                fault ? ARCHIVE_EOF : archive_read_next_header(archive_.get(), &entry);
            if (status < ARCHIVE_WARN) note_damage();
            in_entry_ = status != ARCHIVE_EOF && !fault;
            if (!in_entry_ || is_wanted(entry)) return in_entry_;
        }
    }

    bool is_wanted(archive_entry* entry) {
        if (archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW) return true;
        const char* path = archive_entry_pathname(entry);
        std::string name = ascii_lower(path == nullptr ? "" : path);
        name.erase(0, name.rfind('/') + 1);
        if (archive_entry_filetype(entry) == AE_IFDIR || name.starts_with('.') ||
            name.starts_with("readme") || name.starts_with("license"))
            return false;
        name.erase(0, name.rfind('.'));
        if (!extension) extension = name;
        // A name that is not ASCII may be withheld.
        return name == *extension || path == nullptr || extension->empty();
    }

    void note_damage() {
        if (!fault) fault = std::make_error_code(kDamagedArchive);
    }

    std::FILE* file_;
    std::string block_ = std::string(TextStream::kPieceSize, '\0');
    std::string_view waiting_;  // Of the first block.
    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{nullptr, archive_read_free};
    std::uint64_t given_ = 0;
    std::uint64_t skipped_ = 0;
    bool begun_ = false;
    bool in_entry_ = false;
};

}  // namespace

std::shared_ptr<Unpacker> unpacker_of(std::FILE* file) {
    return std::make_shared<ArchiveUnpacker>(file);
}

tl::expected<TextStream, FileError> TextStream::open_packed(const std::filesystem::path& path,
                                                            const std::string& encoding) {
    auto stream = open(path, encoding);
    if (stream) stream->unpacker_ = unpacker_of(stream->file_.get());
    return stream;
}

std::vector<std::string> or_compressed(std::vector<std::string> extensions) {
    for (const char* each : {".zst", ".gz", ".bz2", ".zip"}) extensions.emplace_back(each);
    return extensions;
}

std::string extension_inside(const std::filesystem::path& path) {
    std::string outer = extension_of(path);
    if (std::ranges::count(or_compressed({}), outer) == 0) return outer;
    std::error_code ignored;
    if (outer != ".zip" || !std::filesystem::is_regular_file(path, ignored))
        return extension_of(path.stem());
    const platform::File file(platform::open_file(path, "rb"), std::fclose);
    if (!file) return {};
    ArchiveUnpacker zip(file.get());
    zip.read({});
    return zip.extension.value_or("");
}

}  // namespace madang
