#ifdef __EMSCRIPTEN__

#include <emscripten.h>

#include "backend/speech.hpp"

// clang-format off
EM_JS_DEPS(entracte_speech, "$UTF8ToString");
EM_JS(void, entracte_speech_say, (const char* text, const char* language), {
  if (!globalThis.speechSynthesis) return;
  const line = new SpeechSynthesisUtterance(UTF8ToString(text));
  line.lang = UTF8ToString(language);
  speechSynthesis.speak(line);
});
EM_JS(void, entracte_speech_hush, (), { globalThis.speechSynthesis?.cancel(); });
// clang-format on

namespace entracte::detail {
namespace {

class BrowserSpeech final : public Speech {
 public:
  ~BrowserSpeech() override { entracte_speech_hush(); }

  void say(const std::string& text, const std::string& language) override {
    entracte_speech_say(text.c_str(), language.c_str());
  }
  void hush() override { entracte_speech_hush(); }
};

}  // namespace

std::unique_ptr<Speech> make_system_speech() { return std::make_unique<BrowserSpeech>(); }

}  // namespace entracte::detail

#endif
