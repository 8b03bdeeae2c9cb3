#include <entracte/entracte.hpp>
#include <entracte/storage.hpp>

#include "audio/listener.hpp"
#include "storage/player.hpp"
#include "storage/saves/save_access.hpp"

namespace entracte::testing::states {

class Level : public State {
 public:
  Level(Music theme, Sound jump) : theme_(std::move(theme)), jump_(std::move(jump)) {}

 protected:
  void on_enter() override {
    play_music(*this, theme_, {.fade = 200ms});
    play_sound(*this, jump_);
  }

 private:
  Music theme_;
  Sound jump_;
};

struct Quiet : State {
  using State::State;
};

class StateSounds : public Listener {
 protected:
  StateSounds() { stack.provide(audio); }

  Heard settle_and_listen(std::chrono::milliseconds time) {
    stack.settle();
    return listen(time);
  }

  Stack stack;
};

TEST_F(StateSounds, PauseWithTheirStateAndGoOnWhereTheyStopped) {
  stack.push<Level>(Music(), ramp());
  EXPECT_NEAR(settle_and_listen(300ms).left.back(), 0.3, 0.001);
  stack.push<Quiet>(layer::modal);
  settle_and_listen(10ms);
  EXPECT_THAT(listen(2s).left, silence());
  stack.pop();
  EXPECT_NEAR(settle_and_listen(100ms).left.back(), 0.4, 0.01);
}

TEST_F(StateSounds, KeepPlayingBeneathAHud) {
  stack.push<Level>(Music(), ramp());
  stack.push<Quiet>(layer::hud);
  EXPECT_NEAR(settle_and_listen(300ms).left.back(), 0.3, 0.001);
}

TEST_F(StateSounds, EndWithTheirStateWhileOthersGoOn) {
  stack.push<Level>(Music(), tone(400));
  audio.play_sound(tone(700));
  settle_and_listen(100ms);
  stack.change<Quiet>();
  settle_and_listen(10ms);
  const Heard heard = listen(100ms);
  EXPECT_NEAR(amplitude(heard.left, 400), 0, 1e-4);
  EXPECT_NEAR(amplitude(heard.left, 700), 0.25, 1e-4);
}

TEST_F(StateSounds, OfAPausedStateThatLeavesAreNeverHeardAgainAndAreFreed) {
  const Sound sound = tone(400);
  stack.push<Level>(Music(), sound);
  stack.push<Quiet>();
  settle_and_listen(10ms);
  stack.change_all<Quiet>();
  EXPECT_THAT(settle_and_listen(50ms).left, silence());
  EXPECT_EQ(detail::AudioAccess::source(sound).use_count(), 1);
}

TEST_F(StateSounds, StartedWhilePausedWaitForTheResume) {
  stack.push<Level>(Music(), Sound());
  stack.push<Quiet>();
  stack.settle();
  play_sound(*stack.find<Level>(), tone(400));
  EXPECT_THAT(listen(50ms).left, silence());
  stack.pop();
  EXPECT_NEAR(amplitude(settle_and_listen(200ms).left, 400), 0.25, 0.01);
}

TEST_F(StateSounds, MusicCrossfadesAcrossAChangeAtSteadyPower) {
  stack.push<Level>(Music(tone(400)), Sound());
  settle_and_listen(300ms);
  stack.change<Level>(Music(tone(700)), Sound());
  double last_old = 0.25;
  double last_new = 0;
  for (int part = 0; part < 10; ++part) {
    const Heard heard = settle_and_listen(20ms);
    const double old_piece = amplitude(heard.left, 400);
    const double new_piece = amplitude(heard.left, 700);
    EXPECT_LT(old_piece, last_old + 0.003);
    EXPECT_GT(new_piece, last_new - 0.003);
    EXPECT_NEAR(std::hypot(old_piece, new_piece), 0.25, 0.01);
    last_old = old_piece;
    last_new = new_piece;
  }
  listen(10ms);
  const Heard after = listen(100ms);
  EXPECT_NEAR(amplitude(after.left, 400), 0, 1e-4);
  EXPECT_NEAR(amplitude(after.left, 700), 0.25, 1e-4);
}

TEST_F(StateSounds, TheSameMusicIsUnbrokenByAChangeOrAPause) {
  const Music theme(ramp());
  stack.push<Level>(theme, Sound());
  settle_and_listen(300ms);
  stack.change<Level>(theme, Sound());
  EXPECT_NEAR(settle_and_listen(50ms).left.back(), 0.35, 0.001);
  stack.push<Quiet>();
  EXPECT_NEAR(settle_and_listen(50ms).left.back(), 0.4, 0.001);
}

TEST_F(StateSounds, DisplacedMusicGoesOnFromWhereItFadedOut) {
  stack.push<Level>(Music(ramp()), Sound());
  settle_and_listen(300ms);
  stack.push<Level>(Music(), Sound());
  settle_and_listen(210ms);
  EXPECT_THAT(listen(3s).left, silence());
  stack.pop();
  EXPECT_NEAR(settle_and_listen(250ms).left.back(), 0.75, 0.01);
}

TEST_F(StateSounds, MusicFadesWithItsStateToThatOfTheWholeGame) {
  stack.push<Level>(Music(tone(400)), Sound());
  stack.settle();
  audio.play_music(Music(tone(700)), {.fade = 100ms});
  listen(300ms);
  EXPECT_NEAR(amplitude(listen(100ms).left, 700), 0, 1e-4);
  stack.change<Quiet>();
  settle_and_listen(110ms);
  const Heard heard = listen(100ms);
  EXPECT_NEAR(amplitude(heard.left, 400), 0, 1e-4);
  EXPECT_NEAR(amplitude(heard.left, 700), 0.25, 1e-4);
}

TEST_F(StateSounds, FinishedMusicPlaysAgainForANewStateButNotForAnUncoveredOne) {
  const Music jingle(tone(400, 0.05));
  const auto ask = [&] {
    stack.settle();
    play_music(*stack.top(), jingle, {.fade = 0s, .loop = false});
  };
  stack.push<Quiet>();
  ask();
  listen(100ms);
  stack.push<Quiet>();
  ask();
  EXPECT_GT(amplitude(listen(50ms).left, 400), 0.2);
  listen(10ms);
  stack.pop();
  EXPECT_THAT(settle_and_listen(50ms).left, silence());
}

TEST_F(StateSounds, AStackWithNoAudioServiceIsSilent) {
  Stack bare;
  bare.push<Level>(Music(tone(400)), tone(700));
  bare.settle();
  EXPECT_EQ(bare.size(), 1U);
  EXPECT_THAT(listen(10ms).left, silence());
}

TEST_F(StateSounds, MusicBeginsAtItsOffsetAndLoopsFromItsStart) {
  const auto heard_after_100ms = [&](MusicOptions options) {
    audio.play_music(Music(ramp()), options);
    return listen(100ms).left.back();
  };
  EXPECT_NEAR(heard_after_100ms({.fade = 0s, .start = 300ms}), 0.4, 0.001);
  EXPECT_NEAR(heard_after_100ms({.fade = 0s, .start = 950ms}), 0.05, 0.001);
  EXPECT_NEAR(heard_after_100ms({.fade = 0s, .start = 1h + 300ms}), 0.4, 0.02);
  EXPECT_NEAR(heard_after_100ms({.fade = 0s, .start = -5s}), 0.1, 0.001);
  EXPECT_EQ(heard_after_100ms({.fade = 0s, .loop = false, .start = 2s}), 0);
}

// Each sample is its time in thousands of seconds.
Music::Generator clock_from(Duration start) {
  return [frame = start * 48'000 / 1s](std::span<float> out) mutable {
    for (float& sample : out) sample = static_cast<float>(frame++) / 48e6f;
    return out.size();
  };
}

TEST_F(StateSounds, AGeneratorIsRunUpToItsOffsetUnlessItCanBeginThere) {
  audio.play_music(Music::generate(clock_from({})), {.fade = 0s, .start = 3s});
  EXPECT_THAT(listen(50ms).left, silence());
  EXPECT_NEAR(listen(250ms).left.back() * 1000, 3.2, 0.02);
  audio.play_music(Music::generate_from(clock_from), {.fade = 0s, .start = 500s});
  EXPECT_NEAR(listen(100ms).left.back() * 1000, 500.1, 0.002);
}

struct Stage : State, Saveable {
  static constexpr SavedAs saved_as{"Stage"};
  void fields(Archive& /*archive*/) override {}
  void on_enter() override { play_music(*this, use<Music>(), {.fade = 0s}); }
};

class SavedMusic : public StateSounds {
 protected:
  SavedMusic() {
    stack.provide(piece);
    saves.add<Stage>();
  }
  ~SavedMusic() override { play_silence(); }

  void play_and_save(Music music, std::chrono::milliseconds time) {
    piece = std::move(music);
    stack.change_all<Stage>();
    settle_and_listen(time);
    ASSERT_TRUE(saves.save("slot"));
  }
  void play_silence() {
    stack.quit();
    settle_and_listen(20ms);
  }
  float heard_after_restore() {
    EXPECT_TRUE(saves.restore("slot"));
    return settle_and_listen(100ms).left.back();
  }

  Music piece;
  storage_test::Folder folder;
  storage_test::Session session{folder};
  Random random;
  Saves saves{{session.data, stack, random, "Test", storage_test::fixed_date}};
};

TEST_F(SavedMusic, GoesOnFromItsPlaceInTheLoop) {
  play_and_save(Music(ramp()), 2400ms);
  play_silence();
  piece = Music(ramp());
  EXPECT_NEAR(heard_after_restore(), 0.5, 0.01);
}

TEST_F(SavedMusic, KeepsItsPlaceThroughASaveBeforeItIsHeard) {
  play_and_save(Music(ramp()), 400ms);
  play_silence();
  ASSERT_TRUE(saves.restore("slot"));
  stack.settle();
  ASSERT_TRUE(saves.save("slot"));
  play_silence();
  EXPECT_NEAR(heard_after_restore(), 0.5, 0.01);
}

TEST_F(SavedMusic, IsNotInterruptedIfItIsPlaying) {
  play_and_save(Music(ramp()), 200ms);
  listen(400ms);
  EXPECT_NEAR(heard_after_restore(), 0.7, 0.001);
}

TEST_F(SavedMusic, GivesItsPlaceToNoOtherPiece) {
  play_and_save(Music(tone(400, 2)), 400ms);
  play_silence();
  piece = Music(ramp());
  EXPECT_NEAR(heard_after_restore(), 0.1, 0.001);
}

TEST_F(SavedMusic, StartsOverIfAGeneratorWouldHaveToRunForLong) {
  play_and_save(Music::generate_from(clock_from), 10ms);
  play_music(*stack.top(), Music::generate_from(clock_from), {.fade = 0s, .start = 100s});
  listen(100ms);
  ASSERT_TRUE(saves.save("slot"));
  play_silence();
  EXPECT_NEAR(heard_after_restore() * 1000, 100.2, 0.01);
  play_silence();
  piece = Music::generate(clock_from({}));
  EXPECT_NEAR(heard_after_restore() * 1000, 0.1, 0.01);
}

}  // namespace entracte::testing::states
