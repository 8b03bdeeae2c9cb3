#include <filesystem>

#include "tools/command_run.hpp"

namespace entracte::testing::resume_test {

using ::testing::HasSubstr;

struct ResumeFlag : CommandRun {
  std::vector<std::string> flags() const {
    return {"--data-dir", path("data"), "--resume", path("place")};
  }
  void leave_a_place() {
    ASSERT_EQ(play(into_play + "text Zoë\nterminate", flags()).status, 0);
    ASSERT_NE(read(path("place")), "");
  }

  /// A game in a host that the test drives, as a build under watch.
  std::unique_ptr<Host> watched(const Program& game) const {
    const std::string data = path("data");
    const std::string place = path("place");
    const char* const argv[] = {"game",       "--headless", "--data-dir",
                                data.c_str(), "--resume",   place.c_str()};
    return std::make_unique<Host>(game, 6, argv);
  }
};

void run_frames(Host& host, int count) {
  for (int i = 0; i < count; ++i) host.frame();
}

TEST_F(ResumeFlag, TheNextRunStartsWhereTheLastWasEndedAndItsRecordingReplays) {
  leave_a_place();
  std::vector<std::string> recorded = flags();
  recorded.insert(recorded.end(), {"--record", path("r.rec")});
  const Outcome next = play("expect text \"Zoë has\"\npress space\nwait 5", recorded);
  EXPECT_EQ(next.status, 0) << next.err;
  EXPECT_THAT(next.out, ::testing::StartsWith("0 enter Play\n"));

  std::filesystem::remove(path("place"));
  const Outcome replayed = run({"--replay", path("r.rec"), "--trace", "-"});
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_EQ(replayed.out, next.out);
}

TEST_F(ResumeFlag, ItNeverRunsInThePlayersOwnFolder) {
  const Outcome outcome = run({"--resume", path("place"), "--ticks", "1"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("--data-dir"));
}

struct Changed : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};
  void fields(Archive& archive) override { archive("name", number); }
  int number = 0;
};

struct Failing : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};
  void fields(Archive& /*archive*/) override {}
  void on_enter() override { fail("the map is missing"); }
};

template <class Play>
Program on_the_shell() {
  return program<screens::Title>(
      {.title = "Coins", .setup = [](Stack& stack) { screens::add_shell<Play>(stack); }});
}

TEST_F(ResumeFlag, ABuildThatCannotRestoreSaysWhyAndLeavesEveryFile) {
  leave_a_place();
  const std::string place = read(path("place"));
  std::vector<std::string> limited = flags();
  limited.insert(limited.end(), {"--ticks", "5"});
  for (const auto& [build, cause] : {std::pair{on_the_shell<Changed>(), "Play.name"},
                                     {on_the_shell<Failing>(), "the map is missing"}}) {
    const Outcome outcome = run(build, limited);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, ::testing::AllOf(HasSubstr("cannot resume"), HasSubstr(cause)));
    EXPECT_EQ(read(path("place")), place);
    EXPECT_FALSE(std::filesystem::exists(path("data/saves")));
  }
}

struct Turns : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};
  void fields(Archive& archive) override { archive("turn", turn); }
  void on_enter() override {
    child_stack(*this).on_empty([this] {
      after(*this, std::chrono::seconds(1), [this] {
        ++turn;
        child_stack(*this).push<State>();
      });
    });
  }
  int turn = 0;
};

TEST_F(ResumeFlag, TheEndWaitsForAMomentThatCanBeRestoredAndTheShellResumesPaused) {
  const auto old_build = watched(on_the_shell<Turns>());
  old_build->use<screens::Shell>().start(*old_build->stack()->top());
  run_frames(*old_build, 2);
  child_stack(*old_build->stack()->top()).quit();
  run_frames(*old_build, 2);
  old_build->events().send(Terminating{});
  run_frames(*old_build, 30);
  EXPECT_TRUE(old_build->running());
  run_frames(*old_build, 40);
  EXPECT_FALSE(old_build->running());

  const auto new_build = watched(on_the_shell<Turns>());
  run_frames(*new_build, 30);
  EXPECT_EQ(new_build->stack()->top()->state_name(), "Pause");
  EXPECT_EQ(new_build->stack()->find<Turns>()->turn, 1);
}

TEST_F(ResumeFlag, AGameThatIsEndedOnItsTitleStartsAsUsual) {
  leave_a_place();
  const auto host = watched(coins::program(rules));
  host->stack()->change_all<State>();
  host->events().send(Terminating{});
  run_frames(*host, 1);
  EXPECT_EQ(play("until Title", flags()).status, 0);
}

struct Reloading : ResumeFlag {
  void start(const std::function<void(Stack&)>& setup) {
    host = watched(program<State>({.setup = setup}));
    run_frames(*host, 1);
  }
  /// Gives what the game has to say about it.
  std::string edit(const std::string& name, const std::string& text) {
    write(name, text);
    ::testing::internal::CaptureStderr();
    run_frames(*host, 20);
    return ::testing::internal::GetCapturedStderr();
  }

  std::unique_ptr<Host> host;
};

TEST_F(Reloading, AThemeFollowsItsFilesAndKeepsWhatTheCodeHasSet) {
  write("base.toml", "version = 1\n[colors]\ntext = '#111'\nmuted = '#222'");
  write("top.toml", "version = 1\nradius = 9\n[colors]\naccent = '#333'");
  start([&](Stack& stack) {
    ui::Theme theme = ui::Theme::paper();
    EXPECT_EQ(theme.load(path("base.toml")), "");
    EXPECT_EQ(theme.load(path("top.toml")), "");
    theme.radius = 1;
    stack.use<ui::Look>().set_theme(theme);
  });
  const ui::Look& look = host->use<ui::Look>();
  EXPECT_EQ(edit("base.toml", "version = 1\n[colors]\ntext = '#444'\naccent = '#555'"), "");
  EXPECT_EQ(look.colors().text, rgb(0x444444));
  EXPECT_EQ(look.colors().muted, ui::Theme::paper().colors.muted);
  EXPECT_EQ(look.colors().accent, rgb(0x333333));

  EXPECT_THAT(edit("top.toml", "version = 1\n[colors\n"), HasSubstr("top.toml:2"));
  EXPECT_EQ(look.colors().accent, rgb(0x333333));
  EXPECT_EQ(host->use<Overlay>().stack().top()->state_name(), "Toasts");
  EXPECT_EQ(edit("top.toml", "version = 1\nradius = 5"), "");
  EXPECT_EQ(look.colors().accent, rgb(0x555555));
  EXPECT_EQ(look.theme().radius, 1);
}

TEST_F(Reloading, ACatalogueFollowsItsFileInThePlaceThatItHad) {
  const std::string head = "version = 1\nlanguage = 'de'\n[strings]\n";
  write("de.toml", head + "Back = 'Retour'\nCoin = 'Taler'\nGem = 'Stein'");
  start([&](Stack& stack) {
    auto& translator = stack.use<ui::Translator>();
    EXPECT_EQ(translator.load(path("de.toml")), "");
    EXPECT_EQ(translator.decode(head + "Gem = 'Juwel'"), "");
    translator.set_language("de");
  });
  const ui::Translator& translator = host->use<ui::Translator>();
  EXPECT_EQ(edit("de.toml", head + "Coin = 'Münze'\nGem = 'Klunker'"), "");
  EXPECT_EQ(translator.translate("Coin"), "Münze");
  EXPECT_EQ(translator.translate("Back"), "Zurück");
  EXPECT_EQ(translator.translate("Gem"), "Juwel");

  EXPECT_THAT(edit("de.toml", head + "Coin = 'Mün"), HasSubstr("de.toml:4"));
  EXPECT_EQ(translator.translate("Coin"), "Münze");
}

}  // namespace entracte::testing::resume_test
