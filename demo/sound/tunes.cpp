#include "sound/tunes.hpp"

#include <array>
#include <string_view>
#include <vector>

#include "game/acts.hpp"
#include "sound/synth.hpp"

namespace limelight {
namespace {

// One character a step, and a dot for a rest. All is in the keys of C major and A minor, so that
// the bricks' scale fits in. In `chords` and `melody` a letter is a note, from c up to b, with
// capitals an octave higher. `bass` and `harp` count thirds up from the root of the bar's chord.
// The drums are kick, snare and hat.
struct Tune {
  int steps_a_minute;
  std::string_view chords;
  std::string_view bass;
  std::string_view harp;
  std::string_view drums;
  std::string_view melody;
  Instrument lead;
};

constexpr Instrument music_box{Wave::sine, 0.16f, 1.6f};
constexpr Instrument reed{Wave::pulse, 0.07f, 0.9f, 0, 2000, 0.012f};
constexpr Instrument organ{Wave::saw, 0.11f, 1.2f, 0, 1700, 0.02f};

// clang-format off
constexpr Tune waltz{300, "adgcfdea", "0.....", "..1.2.", "..h.h.",
    "E..CbC" "D...F." "D..bab" "C...E." "A..GFE" "F..EDC" "b..CDb" "a.....", music_box};

constexpr std::array<Tune, act_count> act_tunes{{
    {256, "cgafcgfg", "0..0..2.", "01232123", "k.h.s.hh",
     "E.EG.E.C" "D..b.g.." "C.CE.C.a" "a..C.F.." "E.EG.A.G" "D..G.D.b" "C.a.C.F." "D...G...", reed},
    {216, "afcgafde", "0.....2.", "02343231", "k...h..h",
     "E...C.b." "a...C..." "G...E.D." "D...b..." "E...A.G." "F...C..." "D.E.F.D." "E.......",
     music_box},
    {288, "fgeafgcc", "03030303", ".2.1.2.3", "khshkhsh",
     "A.AG.F.C" "D.DE.G.." "G.GE.D.b" "C.b.a..." "A.AG.F.A" "B.BA.G.D" "E.G.E.D." "C...C...", reed},
    {304, "aafgaade", "00.00.20", "32103210", "k.hks.hh",
     "a.bC.E.." "A.G.E..." "F.E.C.a." "b..D.G.." "a.bC.E.." "A.B.A.E." "F.E.D.F." "E..b.E..", organ},
    {324, "aafeadbe", "00300302", "03230323", "kkshkhss",
     "A...AGFE" "E...a..." "F...FEDC" "b...E..." "A...ABAG" "F.D.A.F." "F.D.b.D." "E.E.E...", organ},
}};
// clang-format on

/// Steps up the scale from middle C.
int degree_of(char letter) {
  return static_cast<int>(std::string_view("cdefgabCDEFGAB").find(letter));
}

float hertz_of_degree(int degree, int octave) {
  constexpr std::array scale{0, 2, 4, 5, 7, 9, 11};
  return hertz_of(60 + 12 * (octave + degree / 7) + scale[degree % 7]);
}

/// Plays a tune for ever, in stereo. The lead sits out every third time through.
class Band {
 public:
  Band(const Tune& tune, entracte::Duration start)
      : tune_(&tune), clock_(start / std::chrono::milliseconds(1) * synth_rate / 1000) {}

  std::size_t operator()(std::span<float> out) {
    const std::size_t step_length = synth_rate * 60 / tune_->steps_a_minute;
    echo_.resize(3 * step_length);
    for (std::size_t i = 0; i < out.size(); i += 2) {
      if (clock_ % step_length == 0) play_step(clock_ / step_length);
      float dry = 0;
      for (Note& note : notes_) dry += note.sounding() ? note.next() : 0;
      float& echo = echo_[clock_ % echo_.size()];
      out[i] = dry + 0.08f * echo;
      out[i + 1] = 0.9f * dry + 0.26f * echo;
      echo = dry + 0.3f * echo;
      ++clock_;
    }
    return out.size();
  }

 private:
  void play_step(std::size_t step) {
    const Tune& tune = *tune_;
    const std::size_t beat = step % tune.bass.size();
    const int root = degree_of(tune.chords[step / tune.bass.size() % tune.chords.size()]);
    const auto chord_note = [root](char mark, int octave) {
      const int index = mark - '0';
      return hertz_of_degree(root + 2 * (index % 3), octave + index / 3);
    };

    if (const char mark = tune.bass[beat]; mark != '.') {
      sound({Wave::saw, 0.2f, 0.6f, 0, 380}, chord_note(mark, -2));
    }
    if (const char mark = tune.harp[beat]; mark != '.') {
      sound({Wave::triangle, 0.07f, 0.6f}, chord_note(mark, -1));
    }
    if (const char mark = tune.melody[step % tune.melody.size()];
        mark != '.' && step / tune.melody.size() % 3 != 2) {
      sound(tune.lead, hertz_of_degree(degree_of(mark), 0));
    }
    switch (tune.drums[beat]) {
      case 'k': sound({Wave::sine, 0.3f, 0.25f, -12}, 140); break;
      case 's': sound({Wave::noise, 0.14f, 0.2f, 0, 2600}, 0); break;
      case 'h': sound({Wave::noise, 0.035f, 0.06f, 0, 12'000}, 0); break;
      default: break;
    }
  }

  void sound(const Instrument& instrument, float hertz) {
    for (Note& note : notes_) {
      if (note.sounding()) continue;
      note = Note(instrument, hertz);
      return;
    }
  }

  const Tune* tune_;
  std::array<Note, 16> notes_{};
  std::vector<float> echo_;
  std::uint64_t clock_;
};

entracte::Music perform(const Tune& tune) {
  // So that a continued game's music goes on where it was.
  const auto band_from = [&tune](entracte::Duration start) { return Band(tune, start); };
  return entracte::Music::generate_from(band_from, {.rate = synth_rate, .channels = 2});
}

}  // namespace

entracte::Music title_tune() { return perform(waltz); }
entracte::Music act_tune(int act) { return perform(act_tunes.at(act)); }

}  // namespace limelight
