#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "storage/files/file_store.hpp"

namespace entracte::detail {

/// The folder at a UTF-8 path. It is created by the first write.
std::unique_ptr<Files> files_on_disk(const std::string& folder);
std::unique_ptr<Files> files_in_memory();

/// Creates a folder and those above it, also where a symbolic link leads to one that is missing.
std::error_code make_folders(const os::Path& path);

/// A folder's name that every system accepts, made from a game's title.
std::string folder_name_for(std::string_view title);

/// True for a name that Windows takes for a device, such as "con", in lower case.
bool is_device_name(std::string_view name);

bool is_missing(std::error_code error);

/// `name.bad-1`, `name.bad-2` and so on; and the first of those that is free.
std::string numbered_aside(const std::string& name, int number);
std::string name_to_set_aside(const Files& files, const std::string& name);

}  // namespace entracte::detail
