#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "audio/source.hpp"
#include "demo/player.hpp"
#include "sound/repertoire.hpp"
#include "translations.hpp"

namespace limelight::assets_test {

/// Expects the first seconds to be loud enough to hear and too quiet to clip.
template <class Audio>
void expect_healthy(const Audio& audio) {
  ASSERT_TRUE(audio) << audio.error();
  const auto& source = *entracte::detail::AudioAccess::source(audio);
  std::vector<float> samples(200'000);
  samples.resize(source.open(source)->read(samples));
  const auto [lowest, highest] = std::ranges::minmax(samples);
  EXPECT_THAT(std::max(-lowest, highest), ::testing::AllOf(::testing::Gt(0.1f), ::testing::Lt(1)));
  const double offset = std::accumulate(samples.begin(), samples.end(), 0.0);
  EXPECT_LT(std::abs(offset) / static_cast<double>(samples.size()), 0.01);
}

TEST(DemoSound, EverySoundAndTuneIsAudibleAndNoneClips) {
  Repertoire repertoire;
  for (std::size_t cue = 0; cue < cue_count; ++cue) {
    SCOPED_TRACE("cue " + std::to_string(cue));
    expect_healthy(repertoire.sound(static_cast<Cue>(cue)));
  }
  for (int act = 0; act < act_count; ++act) expect_healthy(repertoire.tune(act));
  expect_healthy(title_tune());
}

TEST(DemoWords, TheCataloguesAreSound) {
  entracte::ui::Translator translator;
  for (const std::string_view catalogue : catalogues()) EXPECT_EQ(translator.decode(catalogue), "");
}

TEST(DemoWords, NoEnglishIsLeftOnTheDemosOwnScreens) {
  const auto texts_in = [](const char* language) {
    Player game;
    game.use<entracte::ui::Translator>().set_language(language);
    std::set<std::string> seen;
    const auto look = [&] {
      game.wait(1s);
      for (const std::string& text : game.texts()) seen.insert(text);
    };
    game.until("Title");
    look();
    for (const char* item : {"How to play", "Levels"}) {
      game.choose(item);
      look();
      game.press("escape");
      game.until("Title");
    }
    game.choose("Play");
    look();
    game.play(Device::mouse);
    look();
    game.press("escape");
    look();
    return seen;
  };
  const std::set<std::string> english = texts_in("en");
  std::vector<std::string> unchanged;
  std::ranges::set_intersection(english, texts_in("ja"), std::back_inserter(unchanged));
  std::erase_if(unchanged, [](const std::string& text) {
    return std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
  });
  EXPECT_GT(english.size(), 30U);
  EXPECT_THAT(unchanged, ::testing::IsSubsetOf({"Entracte", "Limelight", "Enter", "Esc", "Space"}));
}

}  // namespace limelight::assets_test
