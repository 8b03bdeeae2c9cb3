# GCC pairs neighbouring pointers into vector moves and guesses at empty hooks. In these two files
# both cost instructions, and the first stalls on stores that are still under way.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(core/requests.cpp core/settle.cpp PROPERTIES
    COMPILE_OPTIONS "-fno-tree-slp-vectorize;-fno-devirtualize-speculatively")
endif()
