#pragma once

// Files that a flag names. Unlike the player's files, these may be pipes and devices. Each function
// throws `UsageError`, with `what` (such as "the script") and the system's reason.

#include <cstdio>
#include <memory>
#include <string>

namespace entracte::detail {

using OutputFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string read_named_file(const std::string& name, const std::string& what, std::size_t limit);
OutputFile create_named_file(const std::string& name, const std::string& what);
/// Finds out before a long run whether its result can be written. It changes nothing.
void check_writable(const std::string& name, const std::string& what);
/// Refuses to write `output` over an `input` of the same run.
void check_distinct(const std::string& output, const std::string& input);
/// Refuses to write two outputs of one run into one file, which need not exist yet.
void check_separate(const std::string& output, const std::string& other);

}  // namespace entracte::detail
