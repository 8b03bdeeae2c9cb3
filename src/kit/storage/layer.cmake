if(EMSCRIPTEN)
  entracte_link_scripts(${target} ${CMAKE_CURRENT_LIST_DIR}/files/browser_files.js)
endif()
