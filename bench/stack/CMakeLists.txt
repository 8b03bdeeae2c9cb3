add_library(bench_designs OBJECT singletons.cpp textbook.cpp entracte.cpp)
target_link_libraries(bench_designs PUBLIC entracte::entracte)

add_executable(bench-stack main.cpp)
target_link_libraries(bench-stack PRIVATE bench_designs)

# The peers take long to compile, and only an optimised build of them tells anything.
find_package(Boost 1.74 CONFIG QUIET)
if(Boost_FOUND)
  add_library(bench_peers OBJECT EXCLUDE_FROM_ALL boost.cpp)
  target_link_libraries(bench_peers PRIVATE Boost::headers)
  target_compile_features(bench_peers PRIVATE cxx_std_20)
  if(CMAKE_BUILD_TYPE STREQUAL Release)
    target_link_libraries(bench-stack PRIVATE bench_peers)
    target_compile_definitions(bench-stack PRIVATE BENCH_BOOST)
  endif()
endif()

add_executable(bench-stack-allocations no_allocation.cpp allocations.cpp)
target_link_libraries(bench-stack-allocations PRIVATE bench_designs)

# Each design is compiled alone, as it would be in a game.
set_target_properties(bench_designs bench-stack-allocations PROPERTIES UNITY_BUILD OFF)

add_test(NAME stack_allocations COMMAND bench-stack-allocations)
