# cmake -P ship.cmake PLATFORM packs the game for web, windows or linux, in dist/. It is ./dev ship
# for a machine without bash or apt, and installs no tools.
include(${CMAKE_CURRENT_LIST_DIR}/cmake/checkout.cmake)
include(${checkout}/cmake/ship.cmake)
