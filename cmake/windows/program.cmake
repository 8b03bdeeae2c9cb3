# What makes a game's program an ordinary one for Windows: an icon, a version, a manifest and, but in
# Debug builds, no console.
include_guard(GLOBAL)

function(entracte_describe_to_windows target name version icon)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target})
  set(templates ${CMAKE_CURRENT_FUNCTION_LIST_DIR})

  # The leading numbers, as four of 16 bits: 1.2-beta is 1,2,0,0.
  string(REGEX MATCH "[0-9]+(\\.[0-9]+)*" leading "${version}")
  string(REPLACE . ";" parts "${leading}")
  list(APPEND parts 0 0 0 0)
  list(SUBLIST parts 0 4 parts)
  set(numbers "")
  foreach(part IN LISTS parts)
    if(part GREATER 65535)
      set(part 65535)
    endif()
    math(EXPR part "${part}")
    list(APPEND numbers ${part})
  endforeach()
  list(JOIN numbers , numbers)
  foreach(text name version)
    string(REPLACE [[\]] [[\\]] ${text} "${${text}}")
    string(REPLACE [["]] [[""]] ${text} "${${text}}")
  endforeach()

  # The resource compiler finds these beside its source, whatever letters the folder's path has.
  configure_file(${templates}/game.manifest ${folder}/game.manifest COPYONLY)
  set(parts ${folder}/game.manifest)
  set(icon_bytes 0)
  set(icon_side 0)
  if(icon)
    configure_file("${icon}" ${folder}/icon.png COPYONLY)
    list(APPEND parts ${folder}/icon.png)
    file(SIZE "${icon}" icon_bytes)
    # The last byte of the PNG's width. Windows too writes 256 as 0.
    file(READ "${icon}" icon_side OFFSET 19 LIMIT 1 HEX)
  endif()
  configure_file(${templates}/game.rc.in ${folder}/game.rc @ONLY)
  target_sources(${target} PRIVATE ${folder}/game.rc)
  set_source_files_properties(${folder}/game.rc PROPERTIES OBJECT_DEPENDS "${parts}")

  set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE $<NOT:$<CONFIG:Debug>>)
  if(NOT MINGW)
    # Microsoft's linker makes the manifest itself, and would look for WinMain.
    target_sources(${target} PRIVATE ${folder}/game.manifest)
    target_link_options(${target} PRIVATE LINKER:/ENTRY:mainCRTStartup)
  endif()
endfunction()
