#pragma once

#include <string>
#include <vector>

namespace entracte::detail {

/// Sees to it that a program with no console of its own is heard. Given flags, it prints to the
/// terminal that started it. With no terminal, an error that ends it is shown in a message box.
void prepare_error_output(const std::string& title, const std::vector<std::string>& arguments);

}  // namespace entracte::detail
