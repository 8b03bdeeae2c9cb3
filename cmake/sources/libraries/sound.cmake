# For the headers that Xiph's configure scripts fill in.
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
set(INCLUDE_STDINT_H 1)
set(INCLUDE_STDINT "#include <stdint.h>")
foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()

if(ogg IN_LIST from_source)
  add_source_library(ogg libogg LICENCES COPYING HEADERS include FILES src/bitwise.c src/framing.c)
  configure_file(${entracte_ogg_source}/include/ogg/config_types.h.in ${generated}/ogg/config_types.h)
endif()

if(vorbis IN_LIST from_source)
  set(files analysis bitrate block codebook envelope floor0 floor1 info lookup lpc lsp mapping0 mdct
      psy registry res0 sharedbook smallft synthesis window)
  list(TRANSFORM files REPLACE ".+" "lib/\\0.c")
  add_source_library(vorbis libvorbis LICENCES COPYING HEADERS include FILES ${files})
  target_link_libraries(entracte_source_vorbis PUBLIC ${ogg_target})
  # Without this, it does not declare alloca.
  if(NOT WIN32 AND NOT CMAKE_SYSTEM_NAME MATCHES BSD)
    target_compile_definitions(entracte_source_vorbis PRIVATE HAVE_ALLOCA_H)
  endif()
endif()

if(speexdsp IN_LIST from_source)
  add_source_library(speexdsp SpeexDSP LICENCES COPYING HEADERS include FILES libspeexdsp/resample.c)
  configure_file(${entracte_speexdsp_source}/include/speex/speexdsp_config_types.h.in
                 ${generated}/speex/speexdsp_config_types.h)
  target_include_directories(entracte_source_speexdsp SYSTEM PUBLIC ${generated}/speex)
  target_compile_definitions(entracte_source_speexdsp PRIVATE FLOATING_POINT EXPORT=)
endif()
