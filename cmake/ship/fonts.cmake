# Gives a shipped game the glyphs that its text needs, and no others.

# Gives the files that may hold a game's text: its assets, and the sources and nearby headers and
# catalogues of its program and of the project's libraries that it links.
function(entracte_text_files target result)
  get_target_property(assets ${target} ENTRACTE_ASSETS)
  entracte_asset_files(${target} files)
  list(TRANSFORM files PREPEND ${assets}/)

  set(waiting ${target})
  set(seen "")
  while(waiting)
    list(POP_FRONT waiting next)
    string(REGEX REPLACE "^\\$<[A-Z_]+:(.*)>$" "\\1" next "${next}")
    if(NOT TARGET "${next}" OR next IN_LIST seen OR next MATCHES "^(entracte|SDL3)::")
      continue()
    endif()
    list(APPEND seen ${next})
    foreach(property SOURCES SOURCE_DIR LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
      get_property(${property} TARGET ${next} PROPERTY ${property})
    endforeach()
    list(APPEND waiting ${LINK_LIBRARIES} ${INTERFACE_LINK_LIBRARIES})
    foreach(source IN LISTS SOURCES)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${SOURCE_DIR} NORMALIZE)
      cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${source}" is_generated)
      if(EXISTS "${source}" AND NOT is_generated)
        cmake_path(GET source PARENT_PATH folder)
        file(GLOB nearby ${folder}/*.h ${folder}/*.hh ${folder}/*.hpp ${folder}/*.inc ${folder}/*.toml)
        list(APPEND files "${source}" ${nearby})
      endif()
    endforeach()
  endwhile()
  list(REMOVE_DUPLICATES files)
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# entracte_embed_subsets(TARGET SUBSETTER FALLBACK_FONT...) compiles the fonts into the program under
# the names of the kit's whole ones, which the linker then has no need to take from the library.
function(entracte_embed_subsets target subsetter)
  set(fallback ${ARGN})
  get_target_property(kit entracte_kit SOURCE_DIR)
  get_directory_property(regular DIRECTORY ${kit} DEFINITION ENTRACTE_REGULAR_FILE)
  get_directory_property(bold DIRECTORY ${kit} DEFINITION ENTRACTE_BOLD_FILE)
  entracte_text_files(${target} text)
  file(GLOB catalogues ${kit}/kit/ui/languages/*.toml)
  list(APPEND text ${catalogues})

  set(output ${CMAKE_CURRENT_BINARY_DIR}/fonts)
  set(job "")
  foreach(word text regular bold fallback output)
    foreach(file IN LISTS ${word})
      string(APPEND job "${word} ${file}\n")
    endforeach()
  endforeach()
  file(GENERATE OUTPUT ${output}/job.txt CONTENT "${job}")

  set(names regular_font bold_font fallback_fonts)
  list(TRANSFORM names PREPEND ${output}/ OUTPUT_VARIABLE fonts)
  add_custom_command(
    OUTPUT ${fonts}
    COMMAND ${subsetter} ${output}/job.txt
    DEPENDS ${subsetter} ${output}/job.txt ${text} ${regular} ${bold}
    VERBATIM)
  foreach(name IN LISTS names)
    entracte_embed(${target} ${name} ${output}/${name})
  endforeach()
endfunction()

function(entracte_ship_fonts target)
  if(NOT EXISTS "${ENTRACTE_SUBSET_FONTS}")
    message(FATAL_ERROR "ENTRACTE_SHIP is for Entracte's cmake/ship.cmake to set. Run that.")
  endif()
  entracte_fetch(error noto noto_cjk)
  if(error)
    message(FATAL_ERROR "${error}")
  endif()
  entracte_add_licence("Noto Sans" ${entracte_noto_source}/doc/fonts-noto-core/copyright
                                   ${entracte_noto_cjk_source}/doc/fonts-noto-cjk/copyright)
  file(GLOB fallback ${entracte_noto_source}/fonts/truetype/noto/NotoSans*-Regular.ttf)
  list(PREPEND fallback ${entracte_noto_cjk_source}/fonts/opentype/noto/NotoSansCJK-Regular.ttc)
  # Noto has no sans-serif Tibetan.
  list(APPEND fallback ${entracte_noto_source}/fonts/truetype/noto/NotoSerifTibetan-Regular.ttf)
  entracte_embed_subsets(${target} ${ENTRACTE_SUBSET_FONTS} ${fallback})
endfunction()
