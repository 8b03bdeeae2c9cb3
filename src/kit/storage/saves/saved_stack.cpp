#include "storage/saves/saved_stack.hpp"

#include <string>
#include <tuple>
#include <unordered_map>

#include <entracte/core/extension.hpp>
#include <entracte/flow/child_stack.hpp>
#include <entracte/storage/archive.hpp>

#include "flow/load.hpp"
#include "flow/refill.hpp"
#include "storage/saves/save_format.hpp"
#include "storage/toml/toml_values.hpp"

namespace entracte::detail {
namespace {

/// What a save holds about a state, besides its fields and child stacks.
struct StateHeading {
  std::string name{};
  int version = 0;
  Layer layer{};
  int opener = -1;
  Duration time{};
  std::uint64_t index = 0;

  void transfer(SaveCodec& codec) {
    auto flags = std::tie(layer.update_below, layer.draw_below, layer.input_below);
    Archive(codec, 1)("name", name)("version", version)("layer", flags);
    Archive(codec, 1)("opener", opener)("time", time)("index", index);
  }
};

/// Calls `visit` inside each record of a list. `size` is for writing.
void for_each_record(SaveCodec& codec, std::string_view field, std::size_t size,
                     const std::function<void(std::size_t)>& visit) {
  if (!codec.enter_field(field)) return;
  size = codec.list(size);
  for (std::size_t i = 0; i < size && codec.enter_item(i); ++i) {
    if (codec.record()) visit(i);
    codec.leave();
  }
  codec.leave();
}

void transfer_fields(SaveCodec& codec, const SavedType& type, int version, State& state) {
  if (!codec.enter_field("fields")) return codec.fail("has no fields");
  codec.call_it(type.name);
  Archive archive(codec, version);
  if (codec.record()) dynamic_cast<Saveable&>(state).fields(archive);
  codec.leave();
}

class StackReader {
 public:
  StackReader(SaveCodec& codec, const SavedTypes& types, Stack& stack, const MakeSaved& make)
      : codec_(codec), types_(types), stack_(stack), make_(make) {}

  void read_states(LoadedStack& loaded, const State* owner) {
    for_each_record(codec_, "states", 0, [&](std::size_t place) {
      StateHeading heading;
      heading.transfer(codec_);
      const SavedType* type = check(heading, place);
      if (!type) return;

      const State* opener = heading.opener < 0 ? owner : loaded.states[heading.opener].state;
      LoadedState& made = loaded.states.emplace_back(
          LoadedState{.opener = heading.opener, .time = heading.time, .index = heading.index});
      construct_for(stack_, [&] { made.owned = make_(*type); }, opener);
      made.state = made.owned.get();
      // Only while reading, so that the next constructors find the services of all their openers.
      set_opener(*made.state, opener);
      set_layer(*made.state, heading.layer);
      SaveAccess::mark_restored(dynamic_cast<Saveable&>(*made.state));
      made.time_scale = read_time_scale(codec_);
      read_music_place(codec_, *made.state);
      transfer_fields(codec_, *type, heading.version, *made.state);
      if (codec_.error().empty()) run_loads(*made.state, opener);

      for_each_record(codec_, "children", 0, [&](std::size_t) {
        LoadedStack& child = made.children.emplace_back();
        Archive(codec_, 1)("number", child.number)("left_out", child.left_out);
        Archive(codec_, 1)("jobs_to_resume", child.jobs_to_resume);
        child.time_scale = read_time_scale(codec_);
        read_states(child, made.state);
      });
    });
    for (const LoadedState& made : loaded.states) set_opener(*made.state, nullptr);
  }

  bool load_failed() const { return load_failed_; }

 private:
  void run_loads(State& state, const State* opener) {
    const StateLoad* attached = find_attachment<StateLoad>(state);
    if (!attached) return;
    Load& load = *attached->load;
    load.run_here(stack_, opener);
    if (load.status() == Load::Status::complete) return;
    load_failed_ = true;
    codec_.refuse(std::string(state.state_name()) + " could not be loaded: " + load.failure());
  }

  const SavedType* check(const StateHeading& heading, std::size_t place) {
    const SavedType* type = types_.find(heading.name);
    if (++count_ > max_saved_states) {
      codec_.refuse("it holds more than the limit of " + std::to_string(max_saved_states) +
                    " states");
    } else if (!type) {
      codec_.refuse("it holds the state " + string_literal(heading.name.substr(0, 64)) +
                    ", which this game does not know (see Saves::add)");
    } else if (heading.version > type->version) {
      codec_.refuse("it is from a newer version of the game: its " + type->name + " has version " +
                    std::to_string(heading.version) + ", and this game reads up to " +
                    std::to_string(type->version));
    } else if (heading.version < 1 || heading.opener < -1 ||
               heading.opener >= static_cast<int>(place) || heading.time < Duration::zero() ||
               heading.time > Duration::max() / 2) {
      codec_.refuse("it is damaged: " + type->name + " has an impossible version, opener or clock");
    }
    return codec_.error().empty() ? type : nullptr;
  }

  SaveCodec& codec_;
  const SavedTypes& types_;
  Stack& stack_;
  const MakeSaved& make_;
  std::size_t count_ = 0;
  bool load_failed_ = false;
};

}  // namespace

LoadedStack::LoadedStack() = default;
LoadedStack::LoadedStack(LoadedStack&&) noexcept = default;

LoadedStack::~LoadedStack() {
  while (!states.empty()) states.pop_back();
}

std::size_t write_stack(SaveCodec& codec, const SavedTypes& types, Stack& stack) {
  std::vector<State*> saved;
  std::unordered_map<const State*, int> places;
  for (State* state : states(stack)) {
    if (types.find(*state)) {
      places[state] = static_cast<int>(saved.size());
      saved.push_back(state);
    } else if (dynamic_cast<Saveable*>(state)) {
      const std::string name(state->state_name());
      std::string message =
          name + " is Saveable, but could not be restored. Call use<Saves>().add<";
      codec.refuse(message.append(name).append(">() when the game starts"));
    }
  }

  std::size_t count = saved.size();
  for_each_record(codec, "states", saved.size(), [&](std::size_t place) {
    State& state = *saved[place];
    const SavedType& type = *types.find(state);
    const Record& record = inspect(state);
    // A state whose opener is left out belongs to that one's opener.
    const State* opener = record.opener;
    while (opener && !places.contains(opener)) opener = inspect(*opener).opener;

    StateHeading{type.name,   type.version, record.layer, opener ? places[opener] : -1,
                 record.time, record.index}
        .transfer(codec);
    write_time_scale(codec, TimeScale::find(state));
    write_music_place(codec, state);
    transfer_fields(codec, type, type.version, state);

    auto children = child_stacks(state);
    for_each_record(codec, "children", children.size(), [&](std::size_t child) {
      auto& [number, stack_of_child] = children[child];
      Archive(codec, 1)("number", number);
      const std::size_t inside = write_stack(codec, types, *stack_of_child);
      bool left_out = inside == 0 && stack_of_child->running();
      if (left_out) Archive(codec, 1)("left_out", left_out);
      std::size_t jobs = refill_of(state, number).jobs_to_resume();
      if (jobs > 0) Archive(codec, 1)("jobs_to_resume", jobs);
      write_time_scale(codec, &TimeScale::of(*stack_of_child));
      count += inside;
    });
  });
  return count;
}

bool holds_newer_state(SaveCodec& codec, const SavedTypes& types) {
  bool found = false;
  for_each_record(codec, "states", 0, [&](std::size_t) {
    StateHeading heading;
    heading.transfer(codec);
    if (!codec.error().empty()) return;
    const SavedType* type = types.find(heading.name);
    found = found || !type || heading.version > type->version;
    for_each_record(codec, "children", 0,
                    [&](std::size_t) { found = found || holds_newer_state(codec, types); });
  });
  return found;
}

LoadedStack read_stack(SaveCodec& codec, const SavedTypes& types, Stack& stack,
                       const MakeSaved& make) {
  LoadedStack loaded;
  StackReader reader(codec, types, stack, make);
  reader.read_states(loaded, nullptr);
  loaded.load_failed = reader.load_failed();
  return loaded;
}

}  // namespace entracte::detail
