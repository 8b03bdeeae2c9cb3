#pragma once

#include <string>

#include <entracte/screens/common.hpp>

namespace entracte::screens {

/// Asks for a name, which is typed in any script or picked letter by letter with a gamepad. Typing
/// replaces the suggested one. It answers with the name, trimmed and never blank, or with nothing
/// for Back.
class NameEntry : public Returns<std::string> {
 public:
  /// An empty suggestion is "Player", in the player's language. `remark` stands above the field,
  /// and `background` is as for the title.
  explicit NameEntry(std::string suggested = {}, int max_length = 12, ui::Text remark = {},
                     Factory background = {});

 protected:
  void on_enter() override;
  void on_draw(const Frame& frame) override;

 private:
  std::string suggested_;
  std::string name_;
  int max_length_;
  ui::Text remark_;
  Factory background_;
};

}  // namespace entracte::screens
