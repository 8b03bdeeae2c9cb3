#pragma once

// The bytes of a recording. docs/testing.md describes them.

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/gate.hpp"
#include "app/mailbox.hpp"
#include "tools/command_line.hpp"

namespace entracte::detail {

inline constexpr std::uint64_t recording_version = 2;
inline constexpr std::size_t max_recording_size = std::size_t{256} << 20;

/// The bytes are not a recording that this version can play. The message completes "FILE ...".
class RecordingError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct RecordingHeader {
  std::string title{};
  std::string version{};
  std::vector<FlagValue> flags{};
  std::string id{};  ///< Empty if the game had none, and in version 1.
};

namespace record {
// clang-format off
/// A tick has ended, with that checksum.
struct Ticked { std::uint16_t checksum = 0; };
/// A tick began that never ended.
struct Interrupted {};
/// The length of the ticks from here on.
struct Step { Duration dt{}; };
/// The states after the next tick, and from then on.
struct Names { std::vector<std::string> names{}; };
/// Each state's checksum after the next tick, then the random generator's.
struct Sums { std::vector<std::uint16_t> sums{}; };
/// The answer from the `turn`th question with that key after `tick` ticks began.
struct Answered { std::string key{}; std::uint64_t tick = 0; std::uint64_t turn = 0; Answer value{}; };
struct End { bool by_runner = false; int exit_code = 0; };
// clang-format on
}  // namespace record

using RecordEntry = std::variant<record::Ticked, record::Interrupted, record::Step, record::Names,
                                 record::Sums, record::Answered, record::End, InputEvent, Message>;

/// The last few different events, so that a key that is pressed again takes one byte.
struct RecentEvents {
  std::array<std::string, 64> bytes{};
  std::size_t next = 0;

  void add(std::string_view event) { bytes[next++ % bytes.size()] = event; }
};

class RecordingWriter {
 public:
  explicit RecordingWriter(const RecordingHeader& header);

  void write(const RecordEntry& entry);
  /// Adds a checksum of all that is not yet under one.
  void seal();
  /// The bytes since the last call.
  std::string take();

 private:
  void write_tick(std::uint16_t checksum);
  void write_event(const InputEvent& event);

  std::string bytes_;
  std::size_t taken_ = 0;   ///< How much of `bytes_` has been handed out.
  std::size_t sealed_ = 0;  ///< How much of it is under a seal.
  std::optional<std::size_t> open_run_;
  std::uint16_t checksum_ = 0;
  RecentEvents recent_;
};

/// Every call may throw `RecordingError`, and nothing else, for any bytes.
class RecordingReader {
 public:
  /// `bytes` must outlive it.
  explicit RecordingReader(std::string_view bytes);

  const RecordingHeader& header() const { return header_; }
  /// Empty after `record::End`, and where a recording was cut short.
  std::optional<RecordEntry> next();

 private:
  std::optional<RecordEntry> read_record();
  void check_seal();

  std::string_view all_;
  std::string_view rest_;
  std::size_t sealed_ = 0;
  RecordingHeader header_;
  int run_left_ = 0;
  bool run_has_checksums_ = false;
  bool ended_ = false;
  std::uint16_t checksum_ = 0;
  RecentEvents recent_;
};

/// Reads a whole recording and gives its number of ticks. Throws only `RecordingError`.
std::uint64_t check_recording(std::string_view bytes);

}  // namespace entracte::detail
