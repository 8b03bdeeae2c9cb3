# Debian has no raylib, so its absence is not worth a message.
if(NOT TARGET entracte::raylib)
  return()
endif()

add_executable(example-loop-raylib main.cpp)
target_link_libraries(example-loop-raylib PRIVATE entracte::raylib)

entracte_shell_test(example-loop-raylib WINDOW)
