foreach(language de ja)
  entracte_embed(${target} catalogue_${language} ${CMAKE_CURRENT_LIST_DIR}/languages/${language}.toml)
endforeach()
