# entracte_embed(<target> <name> <file>) compiles a file into a target. Its user declares
#   namespace entracte::embedded { std::string_view <name>(); }
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(entracte_embed target name file)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}/${name}.cpp)
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${output}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace entracte::embedded {
std::string_view ${NAME}() {
  static const unsigned char bytes[] = {\n${bytes}0};
  return {reinterpret_cast<const char*>(bytes), sizeof bytes - 1};
}
}
")
