#ifdef _WIN32

#include "app/characters.hpp"
#include "backend/speech.hpp"
#include "os/os.hpp"
#include "os/windows.hpp"
// After <windows.h>, which they need.
#include <sapi.h>
#include <wrl/client.h>

#include <cwchar>
#include <utility>

namespace entracte::detail {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring widened(const std::string& text) { return os::path_from_utf8(text).native(); }

class Sapi final : public Speech {
 public:
  Sapi() : started_com_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))) {
    if (FAILED(CoCreateInstance(__uuidof(SpVoice), nullptr, CLSCTX_ALL, IID_PPV_ARGS(&voice_)))) {
      print_message("narration is silent, since this system has no SAPI voice.");
    }
  }
  Sapi(const Sapi&) = delete;
  Sapi& operator=(const Sapi&) = delete;
  ~Sapi() override {
    hush();
    voice_.Reset();
    if (started_com_) CoUninitialize();
  }

  void say(const std::string& text, const std::string& language) override {
    if (!voice_) return;
    if (std::exchange(language_, language) != language) choose_voice();
    voice_->Speak(widened(text).c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr);
  }

  void hush() override {
    if (voice_) voice_->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr);
  }

 private:
  // The best for the language, which is the player's usual one if none speaks it.
  void choose_voice() {
    wchar_t locale[LOCALE_NAME_MAX_LENGTH]{};
    ResolveLocaleName(widened(language_).c_str(), locale, LOCALE_NAME_MAX_LENGTH);
    wchar_t wanted[32]{};
    std::swprintf(wanted, 32, L"Language=%lx", LocaleNameToLCID(locale, 0));

    ComPtr<ISpObjectTokenCategory> category;
    ComPtr<IEnumSpObjectTokens> voices;
    ComPtr<ISpObjectToken> best;
    if (SUCCEEDED(CoCreateInstance(__uuidof(SpObjectTokenCategory), nullptr, CLSCTX_ALL,
                                   IID_PPV_ARGS(&category))) &&
        SUCCEEDED(category->SetId(SPCAT_VOICES, FALSE)) &&
        SUCCEEDED(category->EnumTokens(nullptr, wanted, &voices)) &&
        voices->Next(1, &best, nullptr) == S_OK) {
      voice_->SetVoice(best.Get());
    }
  }

  bool started_com_;
  ComPtr<ISpVoice> voice_;
  std::string language_;
};

}  // namespace

std::unique_ptr<Speech> make_system_speech() { return std::make_unique<Sapi>(); }

}  // namespace entracte::detail

#endif
