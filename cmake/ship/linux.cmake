# A program that needs only the C library and Fontconfig. SDL loads X11 or Wayland, and the sound
# server's library, when it starts.

function(entracte_ship_arguments result)
  if(NOT CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    message(FATAL_ERROR "The Linux archive is built on Linux, which may be WSL or a container.")
  endif()
  set(${result} -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG"
      "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG" PARENT_SCOPE)
endfunction()

function(entracte_ship_target target)
  # The graphics driver and Fontconfig load the system's C++ library and FreeType, and must not be
  # given the game's copies.
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL
                                        LINKER:--as-needed)
  entracte_ship_beside(${target})
  get_target_property(icon ${target} ENTRACTE_ICON)
  if(icon)
    install(FILES ${icon} DESTINATION ${ship_folder} RENAME icon.png COMPONENT ship EXCLUDE_FROM_ALL)
  endif()
endfunction()
