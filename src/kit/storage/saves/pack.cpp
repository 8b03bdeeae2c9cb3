#include <entracte/storage/pack.hpp>

#include "storage/saves/cbor_codec.hpp"

namespace entracte::detail {

std::string pack_fields(const std::function<void(Archive&)>& list) {
  const auto writer = make_save_writer();
  Archive archive(*writer, 1);
  if (writer->record()) list(archive);
  return writer->error().empty() ? writer->bytes() : std::string();
}

bool unpack_fields(std::string_view bytes, const std::function<void(Archive&)>& list) {
  const auto reader = make_save_reader(bytes);
  Archive archive(*reader, 1);
  if (reader->record()) list(archive);
  return reader->error().empty();
}

}  // namespace entracte::detail
