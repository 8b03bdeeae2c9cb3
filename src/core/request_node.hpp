#pragma once

#include <bit>
#include <cstring>
#include <string>
#include <vector>

#include <entracte/core/extension.hpp>

#include "core/services.hpp"

namespace entracte::detail {

/// What only some requests need.
struct RequestExtras {
  std::vector<BoxPtr> options;
  Callback<void(BoxPtr)> listener;
  BoxPtr answer;              ///< On a `pop`, the answer given; on a `push`, the answer received.
  std::string gone_incoming;  ///< For observers: the name of a state destroyed with its asker.
  std::string gone_asker;     ///< For observers: the name of an asker that has gone.
};

/// A request, from when it is made until its answer has arrived and its last handle has gone.
struct RequestNode : CountedRequest {
  enum class Step : std::uint8_t { queued, parked, open, answered, done };
  enum Flag : std::uint16_t {
    stale = 1,            ///< Its asker has gone, so it will be dropped.
    orphan = 2,           ///< Its asker removed itself; `asker` is now only the opener to be.
    borrowed = 4,         ///< The caller keeps `incoming`.
    failure = 8,          ///< A pop made by `fail`.
    refusable_quit = 16,  ///< From `request_close`.
    ready = 32,           ///< It is parked and may rejoin the queue.
    lingers = 64,
    holds = 128,
    even_if_paused = 256,  ///< Its answer does not wait for the opener to run.
    postponed = 512,       ///< Its answer waits for the next update.
    was_parked = 1024,
    banned = 8192,    ///< Made while a state was leaving; it has been reported.
    early = 16384,    ///< Its asker was still waiting to enter.
    extended = 4096,  ///< It has, or had, extras.
    forced = 2048,    ///< A pop of a state whose opener was destroyed.
  };

  bool has(unsigned any) const { return (flags & any) != 0; }
  void set(Flag flag) { flags |= flag; }
  void clear(Flag flag) { flags &= static_cast<std::uint16_t>(~flag); }
  bool adds_state() const { return kind <= RequestKind::change_all; }
  bool has_listener() const { return extras && extras->listener; }
  RequestExtras& more() {
    if (!extras) extras = std::make_unique<RequestExtras>();
    set(extended);
    return *extras;
  }

  /// Makes it a queued request of that kind with no flags, in one store.
  void start_as(RequestKind what) {
    const std::uint32_t word = plain(what);
    std::memcpy(&kind, &word, sizeof word);
  }
  /// True if it is still as `start_as` left it.
  bool is_plain(RequestKind what) const {
    std::uint32_t word = 0;
    std::memcpy(&word, &kind, sizeof word);
    return word == plain(what);
  }
  static constexpr std::uint32_t plain(RequestKind what) {
    struct Word {
      RequestKind kind;
      Step step;
      std::uint16_t flags;
    };
    return std::bit_cast<std::uint32_t>(Word{what, Step::queued, 0});
  }

  RequestNode* next;
  // These three are one word, as in `plain`.
  RequestKind kind;
  Step step;
  std::uint16_t flags;
  Machine* machine;  ///< Null once it is done.
  State* asker;
  State* incoming;
  std::unique_ptr<RequestExtras> extras;
  TypeId type;  ///< The target of a `pop_to`, or the answer that an open `push` expects.
  Matcher matches;
  int exit_code;
  int generation;  ///< If banned: how many banned requests led to it, each by a destructor.
};

/// What only some states need.
struct StateExtras {
  struct Attached {
    TypeId type;
    std::unique_ptr<Attachment> object;
  };
  std::vector<Attached> attachments;
  Services services;
  std::vector<RequestNode*> borrowers;  ///< Waiting requests that would add this state.
};

}  // namespace entracte::detail
