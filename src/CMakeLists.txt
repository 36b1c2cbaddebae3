find_package(Threads REQUIRED)
# Static archives where Debian has them: loading shared C++ libraries would double start-up time.
find_library(YAML libyaml.a REQUIRED)
find_library(SODIUM libsodium.a REQUIRED)

# One library a folder; each may use only those that it names.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/formats/*.cpp)
  add_library(olymp_${name} STATIC ${sources})
  target_link_libraries(olymp_${name} PUBLIC ${ARGN})
endfunction()

add_layer(base ${YAML} ${SODIUM} Threads::Threads)
target_include_directories(olymp_base PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
target_compile_definitions(olymp_base PUBLIC FMT_HEADER_ONLY OLYMP_VERSION="${PROJECT_VERSION}")
add_layer(sandbox olymp_base)
add_dependencies(olymp_sandbox olymp-runner)
add_layer(toolchain olymp_sandbox)
add_layer(problem olymp_base)
add_layer(judge olymp_problem olymp_toolchain)
add_layer(stress olymp_judge)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(olymp ${commands})
target_link_libraries(olymp olymp_stress md4c)
if(NOT OLYMP_SANITIZE)
  target_link_options(olymp PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections,--as-needed)
endif()
set_target_properties(olymp PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
