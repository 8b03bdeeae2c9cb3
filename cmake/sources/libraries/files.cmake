if(spng IN_LIST from_source)
  add_source_library(zlib zlib
    LICENCES LICENSE HEADERS .
    FILES adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
  # The prefix keeps it apart from a game's own zlib.
  target_compile_definitions(entracte_source_zlib PUBLIC Z_PREFIX PRIVATE NO_GZIP)

  add_source_library(spng libspng LICENCES LICENSE HEADERS spng FILES spng/spng.c)
  target_compile_definitions(entracte_source_spng PUBLIC SPNG_STATIC)
  target_link_libraries(entracte_source_spng PRIVATE entracte_source_zlib)
endif()

if(stb IN_LIST from_source)
  add_source_library(stb stb_image LICENCES LICENSE HEADERS .)
endif()
if(xxhash IN_LIST from_source)
  add_source_library(xxhash xxHash LICENCES LICENSE HEADERS . FILES xxhash.c)
endif()
if(toml IN_LIST from_source)
  add_source_library(toml toml++ LICENCES LICENSE HEADERS include FILES src/toml.cpp)
  target_compile_definitions(entracte_source_toml PUBLIC TOML_HEADER_ONLY=0)
  # Its parser asserts things that a damaged file makes false, and with NDEBUG it assumes them.
  file(CONFIGURE OUTPUT ${generated}/entracte_toml_config.h CONTENT [[
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
]])
  target_compile_definitions(entracte_source_toml PRIVATE TOML_CONFIG_HEADER=<entracte_toml_config.h>)
  # Some of its types depend on the standard, which must be the kit's.
  set_target_properties(entracte_source_toml PROPERTIES CXX_STANDARD 20)
endif()
if(json IN_LIST from_source)
  add_source_library(json nlohmann-json LICENCES LICENSE.MIT HEADERS include)
endif()
if(cli11 IN_LIST from_source)
  add_source_library(cli11 CLI11 LICENCES LICENSE HEADERS include)
endif()
