# entracte_compile_stb(<target>) is for systems that have stb's sources and no library made of them.
function(entracte_compile_stb target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/stb)
  if(EXISTS ${ENTRACTE_STB_DIR}/stb_vorbis.c)
    set(vorbis ${ENTRACTE_STB_DIR}/stb_vorbis.c)
  else()
    set(vorbis ${ENTRACTE_STB_DIR}/stb_vorbis.h)
  endif()
  file(CONFIGURE OUTPUT ${folder}/stb_vorbis.h
       CONTENT "#define STB_VORBIS_HEADER_ONLY\n#include \"${vorbis}\"\n")
  file(CONFIGURE OUTPUT ${folder}/vorbis.cpp CONTENT "#include \"${vorbis}\"\n")
  file(CONFIGURE OUTPUT ${folder}/image.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
")
  target_sources(${target} PRIVATE ${folder}/vorbis.cpp ${folder}/image.cpp)
  set_source_files_properties(${folder}/vorbis.cpp ${folder}/image.cpp
                              PROPERTIES COMPILE_OPTIONS -w)
  target_include_directories(${target} SYSTEM PRIVATE ${folder} ${ENTRACTE_STB_DIR})
endfunction()
