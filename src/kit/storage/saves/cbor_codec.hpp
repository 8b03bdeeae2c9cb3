#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <entracte/storage/codec.hpp>

namespace entracte::detail {

/// A codec that can fail.
class SaveCodec : public Codec {
 public:
  /// The first failure, with the path of the value to blame. Empty if there is none.
  virtual const std::string& error() const = 0;
  /// Fails with a message that stands by itself.
  virtual void refuse(std::string message) = 0;
  /// Paths in messages start afresh, with this name for the current value.
  virtual void call_it(std::string_view name) = 0;
};

class SaveWriter : public SaveCodec {
 public:
  /// What was written, as CBOR.
  virtual std::string bytes() const = 0;
};

std::unique_ptr<SaveWriter> make_save_writer();

/// `body` may be any bytes.
std::unique_ptr<SaveCodec> make_save_reader(std::string_view body);

}  // namespace entracte::detail
