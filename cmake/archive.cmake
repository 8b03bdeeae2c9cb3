# `cpack` packs what is installed, with the licence texts of what is inside the demo. On Linux it
# adds the small libraries that a desktop may lack; SDL and the font libraries stay the system's.
if(TARGET entracte_kit)
  set(ENTRACTE_NOTICES "" CACHE STRING
      "Licence files to pack, for a font or libraries that are not from Debian's or vcpkg's packages")
  set(only_in_archive COMPONENT archive EXCLUDE_FROM_ALL)

  set(debian_names fonts-inter libfreetype-dev libharfbuzz-dev libfontconfig-dev libunibreak-dev
      libicu-dev libutf8proc-dev libspng-dev libstb-dev libogg-dev libvorbis-dev libspeexdsp-dev
      libxxhash-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libsdl2-dev)
  set(names inter freetype harfbuzz fontconfig libunibreak
      icu utf8proc libspng stb libogg libvorbis speexdsp
      xxhash tomlplusplus nlohmann-json cli11 sdl${ENTRACTE_SDL_MAJOR})
  foreach(debian_name name IN ZIP_LISTS debian_names names)
    foreach(file ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/${name}/copyright
                 /usr/share/doc/${debian_name}/copyright)
      if(EXISTS ${file})
        file(REAL_PATH ${file} file)
        install(FILES ${file} DESTINATION ${doc_dir}/licences RENAME ${name}.txt ${only_in_archive})
        break()
      endif()
    endforeach()
  endforeach()
  # Debian's files refer to this text rather than hold it.
  install(FILES /usr/share/common-licenses/Apache-2.0 OPTIONAL
          DESTINATION ${doc_dir}/licences ${only_in_archive})
  install(FILES ${ENTRACTE_NOTICES} DESTINATION ${doc_dir}/licences ${only_in_archive})

  if(TARGET entracte-demo AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    # ICU's shared libraries take 33 MB and have a new name in each release, so the little that is
    # used of them is linked in.
    find_library(ENTRACTE_ICU_ARCHIVE libicuuc.a DOC "ICU's static library, for the demo")
    if(ENTRACTE_ICU_ARCHIVE AND NOT BUILD_SHARED_LIBS)
      target_link_libraries(entracte-demo PRIVATE entracte::kit ${ENTRACTE_ICU_ARCHIVE})
      target_link_options(entracte-demo PRIVATE LINKER:--as-needed)
    endif()
    install(TARGETS entracte-demo RUNTIME_DEPENDENCY_SET demo_libraries RUNTIME ${only_in_archive})
    install(RUNTIME_DEPENDENCY_SET demo_libraries
            PRE_INCLUDE_REGEXES "^lib(entracte|unibreak|utf8proc|spng|tomlplusplus|xxhash)"
                                "^lib(ogg|vorbis|speexdsp)\\."
            PRE_EXCLUDE_REGEXES ".*"
            LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/entracte ${only_in_archive})
  endif()
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS
    ${PROJECT_BINARY_DIR} entracte ALL / ${PROJECT_BINARY_DIR} entracte archive /)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build/" "^${PROJECT_BINARY_DIR}/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
