#pragma once

#include <memory>
#include <string>

namespace entracte::detail {

/// The system's voice. No call waits for it.
class Speech {
 public:
  virtual ~Speech() = default;

  /// `text` is plain UTF-8, and `language` a tag. It follows what is being said.
  virtual void say(const std::string& text, const std::string& language) = 0;
  /// Ends what is being said, and drops what waits.
  virtual void hush() = 0;
};

/// Speech Dispatcher, SAPI or the browser's. Null where there is none to try.
std::unique_ptr<Speech> make_system_speech();

}  // namespace entracte::detail
