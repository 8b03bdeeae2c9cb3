#include "tools/recording/recording_format.hpp"

#include <xxhash.h>

#include <algorithm>

#include "tools/recording/wire_bytes.hpp"

namespace entracte::detail {
namespace {

// As in PNG, the odd bytes show a transfer that treated the file as text.
constexpr std::string_view recording_magic =
    "\x89"
    "EntracteRec\r\n\x1a\n";
constexpr std::string_view recording_trailer = "\nEntracteEnd";
constexpr Duration longest_step = std::chrono::hours(1);
constexpr std::uint64_t longest_list = 1 << 20;

enum class Tag : std::uint8_t {
  seal = 1,
  event,
  message,
  answer,
  step,
  names,
  sums,
  interrupted,
  end,
  addressed_message,
  // These three have a number in their low six bits.
  recent_event = 0x40,
  checked_ticks = 0x80,
  same_ticks = 0xc0,
};
constexpr std::uint8_t low_bits = 0x3f;

void put_tag(std::string& out, Tag tag, std::size_t number = 0) {
  out += static_cast<char>(static_cast<std::size_t>(tag) | number);
}

std::uint32_t seal_of(std::string_view bytes) { return XXH32(bytes.data(), bytes.size(), 0); }

void put_record(std::string& out, const record::Interrupted& /*entry*/) {
  put_tag(out, Tag::interrupted);
}

void put_record(std::string& out, const record::Step& entry) {
  put_tag(out, Tag::step);
  wire::put_number(out, static_cast<std::uint64_t>(entry.dt.count()));
}

void put_record(std::string& out, const record::Names& entry) {
  put_tag(out, Tag::names);
  wire::put_number(out, entry.names.size());
  for (const std::string& name : entry.names) wire::put_text(out, name);
}

void put_record(std::string& out, const record::Sums& entry) {
  put_tag(out, Tag::sums);
  wire::put_number(out, entry.sums.size());
  for (const std::uint16_t sum : entry.sums) wire::put_fixed(out, sum, 2);
}

void put_record(std::string& out, const record::Answered& entry) {
  put_tag(out, Tag::answer);
  wire::put_text(out, entry.key);
  wire::put_number(out, entry.tick);
  wire::put_number(out, entry.turn);
  wire::put_number(out, entry.value ? 1 : 0);
  if (entry.value) wire::put_text(out, *entry.value);
}

void put_record(std::string& out, const record::End& entry) {
  put_tag(out, Tag::end);
  wire::put_number(out, entry.by_runner ? 1 : 0);
  wire::put_signed(out, entry.exit_code);
}

void put_record(std::string& out, const Message& entry) {
  put_tag(out, entry.to.empty() ? Tag::message : Tag::addressed_message);
  wire::put_text(out, entry.type);
  wire::put_text(out, entry.bytes);
  if (entry.to.empty()) return;
  wire::put_number(out, entry.to.size());
  for (const std::uint64_t place : entry.to) wire::put_number(out, place);
}

template <class Take>
auto take_list(std::string_view& in, Take take) {
  const std::uint64_t size = wire::take_number(in);
  if (size > longest_list) throw wire::Invalid{};
  std::vector<decltype(take(in))> list;
  while (list.size() < size) list.push_back(take(in));
  return list;
}

std::uint16_t take_checksum(std::string_view& in) {
  return static_cast<std::uint16_t>(wire::take_fixed(in, 2));
}

record::Step take_step(std::string_view& in) {
  const std::uint64_t count = wire::take_number(in);
  if (count == 0 || count > static_cast<std::uint64_t>(longest_step.count())) throw wire::Invalid{};
  return {Duration(count)};
}

record::Answered take_answer(std::string_view& in) {
  record::Answered entry;
  entry.key = wire::take_text(in);
  entry.tick = wire::take_number(in);
  entry.turn = wire::take_number(in);
  if (wire::take_number(in) != 0) entry.value = wire::take_text(in);
  return entry;
}

template <class Pair>
Pair take_two_texts(std::string_view& in) {
  std::string first = wire::take_text(in);
  return {std::move(first), wire::take_text(in)};
}

RecordingError damage_near(std::size_t offset) {
  return RecordingError{"is damaged near byte " + std::to_string(offset)};
}

}  // namespace

RecordingWriter::RecordingWriter(const RecordingHeader& header) : bytes_(recording_magic) {
  wire::put_number(bytes_, recording_version);
  wire::put_text(bytes_, header.title);
  wire::put_text(bytes_, header.version);
  wire::put_number(bytes_, header.flags.size());
  for (const auto& [name, value] : header.flags) {
    wire::put_text(bytes_, name);
    wire::put_text(bytes_, value);
  }
  wire::put_text(bytes_, header.id);
  seal();
}

void RecordingWriter::write(const RecordEntry& entry) {
  std::visit(
      [this]<class Kind>(const Kind& value) {
        if constexpr (std::is_same_v<Kind, record::Ticked>) {
          write_tick(value.checksum);
        } else if constexpr (std::is_same_v<Kind, InputEvent>) {
          write_event(value);
        } else {
          open_run_.reset();
          put_record(bytes_, value);
        }
      },
      entry);
  if (std::holds_alternative<record::End>(entry)) {
    seal();
    bytes_ += recording_trailer;
  }
}

void RecordingWriter::write_tick(std::uint16_t checksum) {
  const Tag kind = checksum == checksum_ ? Tag::same_ticks : Tag::checked_ticks;
  const int open = open_run_ ? static_cast<std::uint8_t>(bytes_[*open_run_]) : 0;
  if ((open & ~low_bits) == static_cast<int>(kind) && (open & low_bits) < low_bits) {
    bytes_[*open_run_] = static_cast<char>(open + 1);
  } else {
    open_run_ = bytes_.size();
    put_tag(bytes_, kind);
  }
  if (kind == Tag::checked_ticks) wire::put_fixed(bytes_, checksum, 2);
  checksum_ = checksum;
}

void RecordingWriter::write_event(const InputEvent& event) {
  open_run_.reset();
  std::string encoded;
  wire::put_event(encoded, event);
  const auto found = std::ranges::find(recent_.bytes, encoded);
  if (found != recent_.bytes.end()) {
    return put_tag(bytes_, Tag::recent_event, found - recent_.bytes.begin());
  }
  put_tag(bytes_, Tag::event);
  bytes_ += encoded;
  recent_.add(encoded);
}

void RecordingWriter::seal() {
  open_run_.reset();
  put_tag(bytes_, Tag::seal);
  wire::put_fixed(bytes_, seal_of(std::string_view(bytes_).substr(sealed_)), 4);
  sealed_ = bytes_.size();
}

std::string RecordingWriter::take() {
  open_run_.reset();
  std::string fresh = bytes_.substr(taken_);
  bytes_.erase(0, std::exchange(sealed_, 0));
  taken_ = bytes_.size();
  return fresh;
}

RecordingReader::RecordingReader(std::string_view bytes) : all_(bytes), rest_(bytes) {
  if (bytes.empty()) throw RecordingError("is empty");
  if (bytes.size() > max_recording_size) throw RecordingError("is over the limit of 256 MB");
  if (!bytes.starts_with(recording_magic)) throw RecordingError("is not an Entracte recording");
  rest_.remove_prefix(recording_magic.size());
  try {
    const std::uint64_t version = wire::take_number(rest_);
    if (version == 0 || version > recording_version) {
      throw RecordingError("has format version " + std::to_string(version) +
                           ", but this build plays up to " + std::to_string(recording_version));
    }
    header_.title = wire::take_text(rest_);
    header_.version = wire::take_text(rest_);
    header_.flags = take_list(rest_, take_two_texts<FlagValue>);
    if (version >= 2) header_.id = wire::take_text(rest_);
    if (wire::take_fixed(rest_, 1) != static_cast<std::uint8_t>(Tag::seal)) throw wire::Invalid{};
    check_seal();
  } catch (const wire::RanOut&) {
    throw RecordingError("ends within its header");
  } catch (const wire::Invalid&) {
    throw RecordingError("has a damaged header");
  }
}

void RecordingReader::check_seal() {
  const std::size_t end = all_.size() - rest_.size();
  if (wire::take_fixed(rest_, 4) != seal_of(all_.substr(sealed_, end - sealed_))) {
    throw wire::Invalid{};
  }
  sealed_ = end + 4;
}

std::optional<RecordEntry> RecordingReader::next() {
  try {
    while (!ended_) {
      if (auto entry = read_record()) return entry;
    }
  } catch (const wire::RanOut&) {
    // Only a recording that was never finished may stop short.
    if (all_.ends_with(recording_trailer)) throw damage_near(sealed_);
    ended_ = true;
  } catch (const wire::Invalid&) {
    throw damage_near(sealed_);
  }
  return std::nullopt;
}

// Empty for an entry that only the reader needs.
std::optional<RecordEntry> RecordingReader::read_record() {
  if (run_left_ > 0) {
    if (run_has_checksums_) checksum_ = take_checksum(rest_);
    --run_left_;
    return record::Ticked{checksum_};
  }
  const std::uint32_t byte = wire::take_fixed(rest_, 1);
  const auto tag = static_cast<Tag>(byte > low_bits ? byte & ~low_bits : byte);
  const std::string_view start = rest_;
  switch (tag) {
    case Tag::seal: check_seal(); return std::nullopt;
    case Tag::checked_ticks:
    case Tag::same_ticks:
      run_left_ = static_cast<int>(byte & low_bits) + 1;
      run_has_checksums_ = tag == Tag::checked_ticks;
      return std::nullopt;
    case Tag::event: {
      InputEvent event = wire::take_event(rest_);
      recent_.add(start.substr(0, start.size() - rest_.size()));
      return event;
    }
    case Tag::recent_event: {
      std::string_view earlier = recent_.bytes[byte & low_bits];
      if (earlier.empty()) throw wire::Invalid{};
      return wire::take_event(earlier);
    }
    case Tag::message: return take_two_texts<Message>(rest_);
    case Tag::addressed_message: {
      auto message = take_two_texts<Message>(rest_);
      message.to = take_list(rest_, wire::take_number);
      return message;
    }
    case Tag::answer: return take_answer(rest_);
    case Tag::step: return take_step(rest_);
    case Tag::names: return record::Names{take_list(rest_, wire::take_text)};
    case Tag::sums: return record::Sums{take_list(rest_, take_checksum)};
    case Tag::interrupted: return record::Interrupted{};
    case Tag::end: {
      const bool by_runner = wire::take_number(rest_) != 0;
      const record::End end{by_runner, wire::take_int(rest_)};
      if (wire::take_fixed(rest_, 1) != static_cast<std::uint8_t>(Tag::seal)) throw wire::Invalid{};
      check_seal();
      if (!recording_trailer.starts_with(rest_)) throw wire::Invalid{};
      ended_ = true;
      return end;
    }
  }
  throw wire::Invalid{};
}

std::uint64_t check_recording(std::string_view bytes) {
  RecordingReader reader(bytes);
  std::uint64_t ticks = 0;
  while (const auto entry = reader.next()) {
    ticks += std::holds_alternative<record::Ticked>(*entry) ? 1 : 0;
  }
  return ticks;
}

}  // namespace entracte::detail
