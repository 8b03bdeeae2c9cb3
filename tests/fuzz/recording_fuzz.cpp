#include "fuzz/fuzz.hpp"
#include "tools/recording/recording_format.hpp"

using namespace entracte;
using namespace entracte::detail;
using fuzz::require;

namespace {

std::string rewritten(std::string_view bytes) {
  RecordingReader reader(bytes);
  RecordingWriter writer(reader.header());
  while (const auto entry = reader.next()) writer.write(*entry);
  return writer.take();
}

bool is_finished(std::string_view bytes) {
  RecordingReader reader(bytes);
  while (const auto entry = reader.next()) {
    if (std::holds_alternative<record::End>(*entry)) return true;
  }
  return false;
}

void check(std::string_view bytes) {
  std::uint64_t ticks = 0;
  try {
    ticks = check_recording(bytes);
  } catch (const RecordingError&) {
    return;
  }
  const std::string again = rewritten(bytes);
  // Checksums can be made to spell the end mark, and the reader rightly takes that for damage.
  if (again.ends_with("\nEntracteEnd") && !is_finished(bytes)) return;
  require(check_recording(again) == ticks, "a copy has as many ticks");
  require(rewritten(again) == again, "what was written reads back the same");
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes = fuzz::as_text(data, size);
  check(bytes);
  // The last second of a killed run has no checksum, so any records can follow a good header.
  check(RecordingWriter({}).take().append(bytes));
  return 0;
}
