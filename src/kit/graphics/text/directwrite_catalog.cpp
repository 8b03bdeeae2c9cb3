#ifdef _WIN32

#include "graphics/text/font_catalog.hpp"
#include "os/windows.hpp"
// After <windows.h>, which they need.
#include <dwrite_2.h>
#include <wrl/client.h>

#include <map>
#include <tuple>

namespace entracte::detail {
namespace {

using Microsoft::WRL::ComPtr;

/// One character, in the form in which DirectWrite takes text. It lives on the stack.
class OneCharacter final : public IDWriteTextAnalysisSource {
 public:
  OneCharacter(char32_t character, const std::string& language)
      : language_(language.begin(), language.end()) {
    if (character < 0x10000) {
      text_ = {static_cast<wchar_t>(character)};
    } else {
      text_ = {static_cast<wchar_t>(0xD800 + ((character - 0x10000) >> 10)),
               static_cast<wchar_t>(0xDC00 + (character & 0x3FF))};
    }
  }

  UINT32 size() const { return static_cast<UINT32>(text_.size()); }

  IFACEMETHODIMP QueryInterface(REFIID id, void** object) noexcept override {
    const bool known = id == __uuidof(IUnknown) || id == __uuidof(IDWriteTextAnalysisSource);
    *object = known ? this : nullptr;
    return known ? S_OK : E_NOINTERFACE;
  }
  IFACEMETHODIMP_(ULONG) AddRef() noexcept override { return 1; }
  IFACEMETHODIMP_(ULONG) Release() noexcept override { return 1; }

  IFACEMETHODIMP GetTextAtPosition(UINT32 at, const WCHAR** text,
                                   UINT32* length) noexcept override {
    *text = at < size() ? text_.data() + at : nullptr;
    *length = at < size() ? size() - at : 0;
    return S_OK;
  }
  IFACEMETHODIMP GetTextBeforePosition(UINT32 at, const WCHAR** text,
                                       UINT32* length) noexcept override {
    *text = at > 0 && at <= size() ? text_.data() : nullptr;
    *length = *text ? at : 0;
    return S_OK;
  }
  IFACEMETHODIMP_(DWRITE_READING_DIRECTION) GetParagraphReadingDirection() noexcept override {
    return DWRITE_READING_DIRECTION_LEFT_TO_RIGHT;
  }
  IFACEMETHODIMP GetLocaleName(UINT32 at, UINT32* length, const WCHAR** name) noexcept override {
    *length = at < size() ? size() - at : 0;
    *name = language_.c_str();
    return S_OK;
  }
  IFACEMETHODIMP GetNumberSubstitution(UINT32 at, UINT32* length,
                                       IDWriteNumberSubstitution** substitution) noexcept override {
    *length = at < size() ? size() - at : 0;
    *substitution = nullptr;
    return S_OK;
  }

 private:
  std::wstring text_;
  std::wstring language_;
};

/// A font's file, which DirectWrite maps into memory. FreeType could not open every path.
class MappedFont {
 public:
  MappedFont(IDWriteFontFileLoader& loader, const void* key, UINT32 key_size) {
    UINT64 size = 0;
    const void* start = nullptr;
    if (SUCCEEDED(loader.CreateStreamFromKey(key, key_size, &stream_)) &&
        SUCCEEDED(stream_->GetFileSize(&size)) &&
        SUCCEEDED(stream_->ReadFileFragment(&start, 0, size, &fragment_))) {
      bytes_ = {static_cast<const char*>(start), static_cast<std::size_t>(size)};
    }
  }
  MappedFont(const MappedFont&) = delete;
  MappedFont& operator=(const MappedFont&) = delete;
  ~MappedFont() {
    if (bytes_.data()) stream_->ReleaseFileFragment(fragment_);
  }

  /// Empty if it cannot be read.
  std::string_view bytes() const { return bytes_; }

 private:
  ComPtr<IDWriteFontFileStream> stream_;
  void* fragment_ = nullptr;
  std::string_view bytes_;
};

class DirectWriteCatalog final : public FontCatalog {
 public:
  explicit DirectWriteCatalog(FreeType& library) : library_(library) {
    if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory2),
                                      reinterpret_cast<IUnknown**>(factory_.GetAddressOf())))) {
      factory_->GetSystemFontCollection(&installed_, FALSE);
      factory_->GetSystemFontFallback(&fallback_);
    }
  }

  Face* find(char32_t character, bool bold, const std::string& han) override {
    if (!installed_ || !fallback_) return nullptr;
    const DWRITE_FONT_WEIGHT weight = bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
    if (Face* face = face_with(character, systems_choice(character, weight, han), bold))
      return face;
    // The system chooses only among its own fonts. The player may have installed others.
    for (UINT32 family = 0; family < installed_->GetFontFamilyCount(); ++family) {
      if (Face* face = face_with(character, member_of(family, weight), bold)) return face;
    }
    return nullptr;
  }

 private:
  ComPtr<IDWriteFont> systems_choice(char32_t character, DWRITE_FONT_WEIGHT weight,
                                     const std::string& language) const {
    OneCharacter text(character, language);
    ComPtr<IDWriteFont> font;
    UINT32 length = 0;
    FLOAT scale = 1;
    fallback_->MapCharacters(&text, 0, text.size(), installed_.Get(), L"Segoe UI", weight,
                             DWRITE_FONT_STYLE_NORMAL, DWRITE_FONT_STRETCH_NORMAL, &length, &font,
                             &scale);
    return font;
  }

  ComPtr<IDWriteFont> member_of(UINT32 index, DWRITE_FONT_WEIGHT weight) const {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    if (SUCCEEDED(installed_->GetFontFamily(index, &family))) {
      family->GetFirstMatchingFont(weight, DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL,
                                   &font);
    }
    return font;
  }

  Face* face_with(char32_t character, const ComPtr<IDWriteFont>& font, bool bold) {
    BOOL has = FALSE;
    if (!font || FAILED(font->HasCharacter(character, &has)) || !has) return nullptr;
    Face* const face = open_face(*font.Get(), bold);
    return face && face->has(character) ? face : nullptr;
  }

  Face* open_face(IDWriteFont& font, bool bold) {
    ComPtr<IDWriteFontFace> source;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    UINT32 files = 1;
    const void* key = nullptr;
    UINT32 key_size = 0;
    if (FAILED(font.CreateFontFace(&source)) ||
        FAILED(source->GetFiles(&files, file.GetAddressOf())) ||
        FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader))) {
      return nullptr;
    }
    const std::string name(static_cast<const char*>(key), key_size);
    const MappedFont& mapped = files_.try_emplace(name, *loader.Get(), key, key_size).first->second;
    const int index = static_cast<int>(source->GetIndex());
    const auto [entry, is_new] = faces_.try_emplace({name, index, bold});
    if (is_new) {
      entry->second = Face::from_bytes(library_, mapped.bytes(), Face::weight_for(bold), index);
    }
    return entry->second.get();
  }

  FreeType& library_;
  ComPtr<IDWriteFactory2> factory_;
  ComPtr<IDWriteFontCollection> installed_;
  ComPtr<IDWriteFontFallback> fallback_;
  std::map<std::string, MappedFont> files_;
  std::map<std::tuple<std::string, int, bool>, std::unique_ptr<Face>> faces_;
};

}  // namespace

std::unique_ptr<FontCatalog> FontCatalog::open(FreeType& library) {
  return std::make_unique<DirectWriteCatalog>(library);
}

}  // namespace entracte::detail

#endif
