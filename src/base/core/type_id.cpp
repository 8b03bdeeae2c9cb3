#include <entracte/core/type_id.hpp>

namespace entracte::detail {
namespace {

// Such a name can belong to any number of different types.
bool is_local_name(std::string_view name) {
  for (const char* mark : {"{anonymous}", "anonymous namespace", "anonymous-namespace", "<lambda",
                           "(lambda", "<unnamed", "(unnamed", ")::", ") const::"}) {
    if (name.find(mark) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace

bool same_type_across_modules(const TypeInfo& a, const TypeInfo& b) {
  // Within one module the linker has merged the copies, so two addresses mean two types.
  return a.module != b.module && a.name == b.name && !is_local_name(a.name);
}

}  // namespace entracte::detail
