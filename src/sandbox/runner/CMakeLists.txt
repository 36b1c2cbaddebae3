include_directories(${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_BINARY_DIR})

add_executable(make_filters make_filters.cpp)
target_link_libraries(make_filters seccomp)
add_custom_command(OUTPUT filters.inc COMMAND make_filters filters.inc DEPENDS make_filters)

add_executable(olymp-runner main.cpp call.cpp child.cpp folder.cpp idleness.cpp lookups.cpp memory.cpp
  own_calls.cpp processes.cpp referrals.cpp view.cpp watch.cpp filters.inc)
target_link_options(olymp-runner PRIVATE -static)
set_target_properties(olymp-runner PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/olymp)
