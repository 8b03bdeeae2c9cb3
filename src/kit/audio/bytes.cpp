#include "audio/bytes.hpp"

#include <cstring>
#include <filesystem>
#include <fstream>

#include "os/os.hpp"

namespace entracte::detail {
namespace {

class FileBytes final : public AudioBytes {
 public:
  FileBytes(std::ifstream file, std::uint64_t size) : AudioBytes(size), file_(std::move(file)) {}

  bool read(std::uint64_t offset, std::span<unsigned char> out) override {
    // Seeking throws away the stream's buffer, so reading in order avoids it.
    if (offset != position_ || !file_) {
      file_.clear();
      file_.seekg(static_cast<std::streamoff>(offset));
    }
    file_.read(reinterpret_cast<char*>(out.data()), static_cast<std::streamsize>(out.size()));
    position_ = offset + out.size();
    return !file_.fail();
  }

 private:
  std::ifstream file_;
  std::uint64_t position_ = 0;
};

class MemoryBytes final : public AudioBytes {
 public:
  explicit MemoryBytes(std::span<const std::byte> memory)
      : AudioBytes(memory.size()), memory_(memory) {}

  bool read(std::uint64_t offset, std::span<unsigned char> out) override {
    if (offset > size() || out.size() > size() - offset) return false;
    if (!out.empty()) std::memcpy(out.data(), memory_.data() + offset, out.size());
    return true;
  }

 private:
  std::span<const std::byte> memory_;
};

}  // namespace

std::unique_ptr<AudioBytes> bytes_of_file(std::string_view path, std::string& error) {
  namespace fs = std::filesystem;
  const fs::path native = os::path_from_utf8(path);
  std::error_code code;
  const fs::file_status status = fs::status(native, code);
  if (status.type() == fs::file_type::not_found) {
    error = "there is no such file";
  } else if (code) {
    error = code.message();
  } else if (!fs::is_regular_file(status)) {
    error = fs::is_directory(status) ? "it is a folder" : "it is not an ordinary file";
  } else {
    const std::uint64_t size = fs::file_size(native, code);
    std::ifstream file(native, std::ios::binary);
    if (file && !code) return std::make_unique<FileBytes>(std::move(file), size);
    error = "it cannot be opened for reading";
  }
  return nullptr;
}

std::unique_ptr<AudioBytes> bytes_in_memory(std::span<const std::byte> memory) {
  return std::make_unique<MemoryBytes>(memory);
}

}  // namespace entracte::detail
