#pragma once

#include <string>
#include <vector>

#include <entracte/core/extension.hpp>

namespace entracte::detail {

/// What a request says and how far it has come. All of it is reset when its node is used again.
struct RequestFacts {
  enum class Stage : std::uint8_t { waiting, owed_answer, done };
  enum class Asker : std::uint8_t {
    present,         ///< Or the request was made on the stack.
    removed_itself,  ///< The request still counts, and `asker` is now only the opener to be.
    gone,            ///< The request will be dropped.
  };

  bool adds_state() const { return kind <= RequestKind::change_all; }

  State* asker = nullptr;
  State* incoming = nullptr;
  TypeId type = nullptr;  ///< The target of a `pop_to`, or the answer that a `push` expects.
  Matcher matches = nullptr;
  int exit_code = 0;
  int generation = 0;  ///< How many forbidden requests led to this one, each by a destructor.
  RequestKind kind{};
  Stage stage{};
  Asker asker_is{};
  bool borrows = false;     ///< The caller keeps `incoming`.
  bool forbidden = false;   ///< Made while a state was leaving; that has been reported.
  bool unguarded = false;   ///< Interceptors have no say.
  bool is_failure = false;  ///< A pop made by `fail`.
  bool was_parked = false;
  bool ready = false;  ///< It is parked and may rejoin the queue.
  bool lingers = false;
  bool answers_when_paused = false;
  bool answer_postponed = false;  ///< Until the next update.
};

/// A request, from when it is made until its last handle has gone.
struct RequestNode : CountedRequest, RequestFacts {
  /// Lets go of the game's objects. Their destructors may make requests, so they run last.
  void end();

  Machine* machine = nullptr;  ///< Null once the stack has been destroyed.
  Ticket next;                 ///< In the queue.
  std::vector<BoxPtr> options;
  Callback<void(BoxPtr)> listener;
  WorkToken work;           ///< That which set the listener.
  BoxPtr answer;            ///< On a `pop`, the answer given; on a `push`, the answer received.
  std::string description;  ///< Kept when the asker goes, for those who trace requests.
};

inline RequestNode* Ticket::operator->() const { return static_cast<RequestNode*>(request_); }

inline Ticket::Ticket(RequestNode& node) {
  request_ = &node;
  ++node.references;
}

}  // namespace entracte::detail
