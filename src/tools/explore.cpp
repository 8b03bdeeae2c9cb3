#include "tools/explore.hpp"

namespace entracte::detail {

int explore(const Program& /*program*/, const CommandLine& /*flags*/) {
  throw UsageError("this build has no explorer");
}

void add_flow_graph(App& /*app*/, const std::string& /*file*/) {
  throw UsageError("this build has no explorer");
}

}  // namespace entracte::detail
