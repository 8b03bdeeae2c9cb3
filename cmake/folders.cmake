# Adds each folder that matches one of the patterns and holds a CMakeLists.txt. Its tests get the
# folder's name as a label.
function(entracte_add_folders)
  list(TRANSFORM ARGN APPEND /CMakeLists.txt OUTPUT_VARIABLE patterns)
  foreach(pattern IN LISTS patterns)
    file(GLOB found CONFIGURE_DEPENDS ${pattern})
    foreach(file IN LISTS found)
      cmake_path(GET file PARENT_PATH folder)
      cmake_path(GET folder FILENAME name)
      add_subdirectory(${folder})
      set_property(DIRECTORY ${folder} APPEND PROPERTY LABELS ${name})
    endforeach()
  endforeach()
endfunction()
