# The part of a build with ENTRACTE_SHIP that all platforms share. What the platform's file installs
# as the component `ship` is what the player gets.
include(${CMAKE_CURRENT_LIST_DIR}/${ENTRACTE_SHIP}.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/fonts.cmake)

# So that the linker leaves out what a game does not use.
if(NOT MSVC)
  add_compile_options(-ffunction-sections -fdata-sections)
endif()
entracte_add_licence(Entracte ${PROJECT_SOURCE_DIR}/LICENSE)

# Ships the program, with its assets beside it.
function(entracte_ship_beside target)
  install(TARGETS ${target} RUNTIME DESTINATION ${ship_folder} COMPONENT ship EXCLUDE_FROM_ALL)
  get_target_property(assets ${target} ENTRACTE_ASSETS)
  entracte_asset_files(${target} files)
  # File by file, so that a link is shipped as what it leads to.
  foreach(file IN LISTS files)
    file(REAL_PATH "${assets}/${file}" real_file)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET file FILENAME name)
    install(FILES "${real_file}" DESTINATION "${ship_folder}/assets/${folder}" RENAME "${name}"
            COMPONENT ship EXCLUDE_FROM_ALL)
  endforeach()
endfunction()

function(entracte_ship_licences)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
  file(WRITE ${output} "This game holds the works below.\n\n"
    "Portions of this software are copyright (C) The FreeType Project (www.freetype.org).\n"
    "All rights reserved.\n")
  string(REPEAT = 80 rule)
  get_property(titles GLOBAL PROPERTY entracte_licences)
  list(REMOVE_DUPLICATES titles)
  foreach(title IN LISTS titles)
    file(APPEND ${output} "\n\n${rule}\n${title}\n${rule}\n")
    get_property(files GLOBAL PROPERTY "entracte_licence_${title}")
    foreach(file IN LISTS files)
      if(NOT EXISTS "${file}")
        message(FATAL_ERROR "The licence of ${title} must be shipped, but there is no ${file}")
      endif()
      file(READ "${file}" text)
      file(APPEND ${output} "\n${text}")
    endforeach()
  endforeach()
  install(FILES ${output} DESTINATION ${ship_folder} COMPONENT ship EXCLUDE_FROM_ALL)
endfunction()

function(entracte_ship_game target)
  if(TARGET ship)
    message(FATAL_ERROR "A project ships one game, but entracte_game is called for ${target} too. "
                        "Put all calls but one inside if(NOT ENTRACTE_SHIP).")
  endif()
  add_custom_target(ship)
  add_dependencies(ship ${target})

  # An archive unpacks to one folder, but a page must be at the top of its zip.
  get_target_property(ship_folder ${target} OUTPUT_NAME)
  if(ENTRACTE_SHIP STREQUAL "web")
    set(ship_folder .)
  elseif(NOT ship_folder)
    set(ship_folder ${target})
  endif()

  get_target_property(tools ${target} ENTRACTE_TOOLS)
  if(NOT tools)
    target_compile_definitions(entracte_kit PRIVATE ENTRACTE_NO_TOOLS)
  endif()
  if(NOT MSVC)
    target_link_options(${target} PRIVATE LINKER:--gc-sections)
  endif()
  entracte_ship_fonts(${target})
  entracte_ship_target(${target})
  entracte_ship_licences()
endfunction()

function(entracte_check_shipped)
  if(NOT TARGET ship)
    message(FATAL_ERROR "There is nothing to ship. Call entracte_game(TARGET) for the game's program.")
  endif()
endfunction()
# Deferred twice, to come after the call that entracte_game defers.
cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL cmake_language DEFER CALL entracte_check_shipped)
