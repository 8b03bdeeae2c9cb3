#include "tools/explorer/missing_strings.hpp"

#include <set>

#include "storage/toml/toml_values.hpp"
#include "tools/command_line.hpp"
#include "ui/context.hpp"
#include "ui/translation/plural_rules.hpp"
#include "ui/translation/translator_parts.hpp"

namespace entracte::detail {
namespace {

constexpr char missing_topic = 'M';

class StringWatch final : public Stage {
 public:
  using Key = ui::Translator::Parts::Key;

  StringWatch(App& app, std::string language, Reporter report)
      : Stage({}),
        words_(app.stack().use<UiContext>().translator_parts()),
        language_(std::move(language)),
        report_(std::move(report)) {}

  // The game has loaded its catalogues by now.
  void start() override {
    words_.on_look_up = [this](const Key& key) { check(key); };
    for (const Catalogue& other : words_.catalogues) {
      if (other.only_built_in || &other == &words_.catalogues.front()) continue;
      for (const auto& [whole, translation] : other.strings) {
        const std::string key = whole.substr(0, whole.find(before_form));
        const std::size_t split = key.find(after_context);
        check({split == key.npos ? "" : key.substr(0, split), key.substr(split + 1),
               key.find("{count}") != key.npos});
      }
    }
  }

  void shutdown() override { words_.on_look_up = nullptr; }

 private:
  void check(const Key& key) {
    if (!seen_.emplace(key.context, key.english).second) return;
    if (words_.lacks(key, words_.serving(language_))) {
      report_({missing_topic, {key.context, key.english, key.counts ? "1" : "0"}});
    }
  }

  ui::Translator::Parts& words_;
  std::string language_;
  Reporter report_;
  std::set<std::pair<std::string, std::string>> seen_;
};

}  // namespace

MissingStrings::MissingStrings(const std::string& language)
    : language_(tidy_language_tag(language)) {
  if (language_.empty()) {
    throw UsageError("--missing-strings needs a language, such as fr or pt-BR, and not " +
                     string_literal(language));
  }
}

void MissingStrings::watch(App& app, const Reporter& report) const {
  app.add_stage<StringWatch>(app, language_, report);
}

void MissingStrings::learn(const Report& report) {
  if (report.topic == missing_topic)
    found_[report.fields[0]][report.fields[1]] = report.number(2) == 1;
}

std::size_t MissingStrings::count() const {
  std::size_t sum = 0;
  for (const auto& [context, strings] : found_) sum += strings.size();
  return sum;
}

std::string MissingStrings::catalogue() const {
  std::string forms;
  for (const std::string_view form : plural_forms(LanguageTag(language_))) {
    forms.append(forms.empty() ? "{ " : ", ").append(form).append(" = \"\"");
  }
  forms += " }";
  std::string text = "version = 1\nlanguage = " + string_literal(language_) + '\n';
  for (const auto& [context, strings] : found_) {
    text += context.empty() ? "\n[strings]\n" : "\n[context." + key_literal(context) + "]\n";
    for (const auto& [english, counts] : strings) {
      text += string_literal(english) + " = " + (counts ? forms : "\"\"") + '\n';
    }
  }
  return text;
}

}  // namespace entracte::detail
