# A page that any static server can serve: no threads, and so no special headers.

function(entracte_ship_arguments result)
  find_program(em_config NAMES em-config em-config.bat)
  if(NOT em_config)
    message(FATAL_ERROR "Shipping for the web takes Emscripten 4.0.9 or later on the path: "
                        "https://emscripten.org/docs/getting_started/downloads.html")
  endif()
  execute_process(COMMAND ${em_config} EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  # FreeType uses longjmp, which must be of the same kind as the exceptions.
  set(flags "-fwasm-exceptions -sSUPPORT_LONGJMP=wasm")
  set(${result} -DCMAKE_TOOLCHAIN_FILE=${emscripten}/cmake/Modules/Platform/Emscripten.cmake
      -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_C_FLAGS=${flags} -DCMAKE_CXX_FLAGS=${flags} PARENT_SCOPE)
endfunction()

function(entracte_ship_target target)
  set(page_sources ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME game SUFFIX .js RUNTIME_OUTPUT_DIRECTORY $<1:${page}>)
  # Emscripten's own stack, of 64 KB, is too small for FreeType.
  target_link_options(${target} PRIVATE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
                                        -sEXPORTED_RUNTIME_METHODS=FS)

  # Little of a frame is spent in these, so they are made as small as can be.
  foreach(library entracte entracte_kit entracte_sdl SDL3-static entracte_source_harfbuzz
                  entracte_source_freetype entracte_source_icu entracte_source_toml)
    if(TARGET ${library})
      target_compile_options(${library} PRIVATE -Oz)
    endif()
  endforeach()
  target_link_options(${target} PRIVATE -Oz)

  get_target_property(assets ${target} ENTRACTE_ASSETS)
  entracte_asset_files(${target} files)
  # A copy, so that hidden files stay behind and links are followed.
  set(copies ${CMAKE_CURRENT_BINARY_DIR}/page_assets)
  file(CONFIGURE OUTPUT ${copies}.txt CONTENT "@files@" @ONLY)
  list(TRANSFORM files PREPEND ${assets}/ OUTPUT_VARIABLE originals)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${originals} ${copies}.txt)
  add_custom_command(TARGET ${target} PRE_LINK VERBATIM
    COMMAND ${CMAKE_COMMAND} -E rm -f ${page}/game.data
    COMMAND ${CMAKE_COMMAND} -Dfrom=${assets} -Dto=${copies} -P ${page_sources}/copy_assets.cmake)
  if(files)
    string(REPLACE @ @@ escaped ${copies})
    target_link_options(${target} PRIVATE --preload-file=${escaped}@/assets)
  endif()

  get_target_property(name ${target} ENTRACTE_NAME)
  get_target_property(icon ${target} ENTRACTE_ICON)
  add_custom_target(entracte_page VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dfolder=${page} "-Dtitle=${name}" "-Dicon_file=${icon}"
            -P ${page_sources}/write_page.cmake)
  add_dependencies(entracte_page ${target})
  add_dependencies(ship entracte_page)
  install(DIRECTORY ${page}/ DESTINATION . COMPONENT ship EXCLUDE_FROM_ALL)

  set(system ${EMSCRIPTEN_ROOT_PATH}/system/lib)
  entracte_add_licence(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
  entracte_add_licence(musl ${system}/libc/musl/COPYRIGHT)
  entracte_add_licence("LLVM's C++ library and run time" ${system}/libcxx/LICENSE.TXT)
endfunction()
