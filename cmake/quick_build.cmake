# What makes this project's own builds quicker. A parent project never sees it.
option(ENTRACTE_QUICK_LINK "Link with LLD, if it is installed" OFF)
option(ENTRACTE_PRECOMPILE "Precompile the standard library's and GoogleTest's headers" OFF)
if(MSVC)
  return()
endif()

# With no absolute path in __FILE__, ccache can share objects between checkouts.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

if(ENTRACTE_QUICK_LINK AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=lld ENTRACTE_LLD_WORKS)
  if(ENTRACTE_LLD_WORKS)
    add_link_options(-fuse-ld=lld)
  endif()
endif()

if(ENTRACTE_PRECOMPILE)
  include(${CMAKE_CURRENT_LIST_DIR}/precompile.cmake)
endif()
