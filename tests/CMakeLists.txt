find_package(GTest REQUIRED)
include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER tests EXCLUDE REGEX "/problems/[^/]*$")
add_executable(olymp-tests main.cpp ${tests})
target_link_libraries(olymp-tests olymp_support GTest::gmock)
add_dependencies(olymp-tests olymp)
gtest_discover_tests(olymp-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# Each right solution and reference becomes a function ID_NAME, for problems/harness.hpp to call.
file(GLOB problem_tests CONFIGURE_DEPENDS problems/*_test.cpp)
file(GLOB solutions CONFIGURE_DEPENDS
  ../problems/*/submissions/accepted/*.cpp ../problems/*/submissions/brute_force/*.cpp)
foreach(solution ${solutions})
  string(REGEX REPLACE ".*/([^/]+)/submissions/[^/]+/(.+)\\.cpp" "\\1_\\2" function ${solution})
  set_source_files_properties(${solution} PROPERTIES COMPILE_DEFINITIONS main=${function})
endforeach()
add_executable(problem-tests ${problem_tests} ${solutions})
target_include_directories(problem-tests PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(problem-tests PRIVATE -O1)
target_link_libraries(problem-tests GTest::gtest_main)
gtest_discover_tests(problem-tests DISCOVERY_MODE PRE_TEST)
