#pragma once

#include "art.hpp"
#include "board.hpp"
#include "levels.hpp"

namespace quayside {

class Play : public entracte::State, public entracte::Saveable {
 public:
  static constexpr entracte::SavedAs saved_as{"Play"};

  explicit Play(int level);
  void fields(entracte::Archive& archive) override;

 private:
  void on_enter() override;
  void on_resume() override;
  void on_event(entracte::Event& event) override;
  void on_update(const entracte::Tick& tick) override;
  void on_draw(const entracte::Frame& frame) override;

  void click(entracte::Vec2 at);
  void act(std::string_view action);
  void step(Cell way);
  void undo();
  void restart();
  void end_level();
  void say_position();
  void draw_hud();

  std::optional<int> moves_left() const;
  entracte::ui::Text moves_text() const;
  bool is_over() const { return board_.crates_left() == 0 || moves_left() == 0; }
  entracte::Rect board_area() const;

  const int number_;
  const Level& level_;
  const Difficulty& difficulty_;
  Board board_;
  int moves_ = 0;
  Motion motion_;
  float since_step_ = 1;
  float seconds_ = 0;
};

}  // namespace quayside
