find_package(GTest REQUIRED)
include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

file(GLOB tests CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER tests EXCLUDE REGEX "/problems/[^/]*$")
add_executable(olymp-tests main.cpp ${tests})
target_link_libraries(olymp-tests olymp_support GTest::gmock)
add_dependencies(olymp-tests olymp)
gtest_discover_tests(olymp-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# The site is tested from outside, over HTTP and in a browser.
function(add_site_test name module)
  add_test(NAME ${name} COMMAND env ${ARGN} /usr/bin/python3 -B -m unittest ${module}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/web)
  set(home ${PROJECT_BINARY_DIR}/test-home)
  set_tests_properties(${name} PROPERTIES TIMEOUT 400 FAIL_REGULAR_EXPRESSION "skipped="
    ENVIRONMENT "OLYMP_UNDER_TEST=$<TARGET_FILE:olymp>;XDG_CACHE_HOME=${home}/cache;XDG_CONFIG_HOME=${home}/config")
endfunction()
file(GLOB site_tests CONFIGURE_DEPENDS web/test_*.py)
foreach(test ${site_tests})
  cmake_path(GET test STEM module)
  add_site_test(site.${module} ${module})
endforeach()
# Between them, these reach every query.
foreach(module test_access test_accounts test_contests test_counterexamples test_standings)
  add_site_test(site.postgres.${module} ${module} OLYMP_TEST_ON_POSTGRES=1)
endforeach()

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
