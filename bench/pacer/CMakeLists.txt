add_executable(bench-pacer main.cpp)
target_link_libraries(bench-pacer PRIVATE entracte::entracte)
