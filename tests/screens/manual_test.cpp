// The code in docs/screens.md.

#include "helpers.hpp"

namespace entracte::testing::game::manual_test {

struct Editor : State {
  void on_enter() override {
    guard(*this, [this] { return screens::confirm(*this, "Discard your changes?"); });
  }
  void saved() { screens::toast(*this, "Saved"); }
};

struct MyTitle : State {
  void on_enter() override {
    auto& shell = use<screens::Shell>();
    auto& menu = ui::menu(*this).page("Lighthouse");
    if (shell.can_continue()) menu.button("Continue", [&] { shell.continue_game(*this); });
    menu.button("Set sail", [&] { shell.start(*this); });
    menu.button("Options", [&] { shell.show_options(*this); });
  }
};

TEST(Manual, ATitleOfTheGamesOwn) {
  Driver game(program<screens::Intro>(options([](Stack& stack) {
    screens::add_shell<Play>(stack, {.replace = {.title = screens::make<MyTitle>()}});
  })));
  game.script("choose \"Set sail\"\npress escape\nchoose \"Quit to title\"\nchoose Continue");
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
}

TEST(Manual, AConfirmAsAGuard) {
  Driver game = bare();
  game.stack().push<Editor>();
  game.script("wait 1\nclose\nchoose No\nexpect Editor");
  game.find<Editor>()->saved();
  game.script("wait 30\nexpect text Saved\nclose\nchoose Yes");
  EXPECT_FALSE(game.running());
}

TEST(Manual, APauseMenuWithoutTheShell) {
  Driver game = bare();
  game.stack().push<screens::Pause>(std::vector<screens::MenuItem>{
      {"Options", [](State& pause) { pause.push<screens::Options>(); }},
      {"Quit", [](State& pause) { pause.quit(); }}});
  game.wait();
  game.choose("Options");
  EXPECT_THAT(game.states(), ElementsAre("Host", "Pause", "Options"));
}

}  // namespace entracte::testing::game::manual_test
