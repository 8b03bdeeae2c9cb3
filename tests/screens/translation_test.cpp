#include <set>

#include "helpers.hpp"
#include "tour.hpp"

namespace entracte::testing::game::translation_test {

// Text for players starts with a capital or a placeholder. That for programmers starts otherwise.
std::set<std::string> words_in_the_sources() {
  std::set<std::string> found;
  for (const char* folder :
       {"../src/kit/screens", "../include/entracte/screens", "../src/kit/ui/menu",
        "../src/kit/ui/widgets", "../src/kit/ui/narration"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(test_file(folder))) {
      if (file.is_directory()) continue;
      std::istringstream lines(read_text(file.path()));
      for (std::string line; std::getline(lines, line);) {
        std::istringstream parts(line.substr(0, line.find("//")));
        bool quoted = false;
        for (std::string part; std::getline(parts, part, '"'); quoted = !quoted) {
          if (quoted && (part[0] == '{' || (part[0] >= 'A' && part[0] <= 'Z'))) found.insert(part);
        }
      }
    }
  }
  return found;
}

TEST(Translation, EveryStringOfTheScreensIsInEachCatalogue) {
  std::set<std::string> words = words_in_the_sources();
  ASSERT_THAT(words, ::testing::IsSupersetOf({"Quit to title", "{open} of {all} unlocked", "Yes"}));
  const Actions actions;
  for (const ActionInfo& action : actions.all()) words.insert(action.label);

  for (const std::string language : {"de", "ja", "fr", "es", "pt-BR", "ru", "zh-Hans", "ar"}) {
    const std::string catalogue =
        read_text(test_file("../src/kit/ui/languages/" + language + ".toml"));
    EXPECT_EQ(ui::Translator().decode(catalogue), "");
    EXPECT_THAT(catalogue, HasSubstr("translator = \"model-translated\""));
    for (const std::string& english : words) {
      EXPECT_NE(catalogue.find("\n\"" + english + "\" = "), std::string::npos)
          << language << " lacks " << english;
    }
  }
}

TEST(Translation, InJapaneseNoScreenShowsAnEnglishStringOfItsOwn) {
  std::set<std::string> words = words_in_the_sources();
  words.erase("OK");
  words.erase("Player");  // The tour has a score by that name.
  int visited = 0;
  tour([](Driver& game) { game.use<ui::Translator>().set_language("ja"); },
       [&](Driver& game, const std::string& screen) {
         ++visited;
         const std::vector<std::string> texts = game.texts();
         EXPECT_THAT(texts, Not(IsEmpty())) << screen;
         for (const std::string& text : texts) EXPECT_FALSE(words.contains(text)) << text;
       });
  EXPECT_EQ(visited, 37);
}

}  // namespace entracte::testing::game::translation_test
