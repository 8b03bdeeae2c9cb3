if(NOT TARGET entracte::kit)
  return()
endif()
option(ENTRACTE_LIBFUZZER "Link the fuzz targets to libFuzzer (Clang only)" OFF)

if(ENTRACTE_LIBFUZZER)
  # Every source is instrumented, so only those that the parsers need are built.
  set(sources app/characters.cpp app/numbers.cpp app/random.cpp
      storage/files/*.cpp storage/saves/*.cpp storage/toml/*.cpp
      tools/recording/recording_format.cpp tools/recording/wire_bytes.cpp tools/script/script*.cpp)
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/kit/)
  file(GLOB sources ${sources})
  add_library(fuzz_base STATIC ${sources})
  set_target_properties(fuzz_base PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(fuzz_base PUBLIC entracte::entracte)
  target_link_options(fuzz_base INTERFACE -fsanitize=fuzzer)
else()
  add_library(fuzz_base STATIC mutator.cpp)
  target_link_libraries(fuzz_base PUBLIC entracte::kit)
endif()
target_include_directories(fuzz_base PUBLIC ${ENTRACTE_PRIVATE_FOLDERS} ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_base PUBLIC ${ENTRACTE_PRIVATE_LIBRARIES})

add_custom_target(fuzzers)

# Builds <name>_fuzz.cpp, copies its seeds to seeds/<name>, and tests it with that many inputs.
function(entracte_add_fuzzer name runs)
  add_executable(fuzz-${name} ${name}_fuzz.cpp)
  target_link_libraries(fuzz-${name} PRIVATE fuzz_base)
  add_dependencies(fuzzers fuzz-${name})
  foreach(seed IN LISTS ARGN)
    cmake_path(GET seed FILENAME file)
    configure_file(${PROJECT_SOURCE_DIR}/tests/${seed} seeds/${name}/${file} COPYONLY)
  endforeach()
  add_test(NAME fuzz-${name} COMMAND fuzz-${name} -seed=1 -runs=${runs} seeds/${name})
endfunction()

entracte_add_fuzzer(script 3000 tools/samples/coins.script fuzz/every_command.script)
entracte_add_fuzzer(recording 3000 tools/samples/coins-1.rec storage/samples/slots-2.rec)
entracte_add_fuzzer(save 2000 storage/samples/format-1.save storage/samples/format-2.save)
entracte_add_fuzzer(toml 3000 storage/samples/settings.toml storage/samples/scores.toml
                    fuzz/every_shape.toml)
