cmake_minimum_required(VERSION 3.25)
project(olymp VERSION 0.3.0 LANGUAGES C CXX)

option(OLYMP_TESTS "Build the tests" OFF)
option(OLYMP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -ffunction-sections -fdata-sections")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# One translation unit a library: the heavy headers are parsed a few times instead of a hundred.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# It fires on any function that is given a temporary and returns a reference, such as a look-up.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-dangling-reference)
endif()
add_link_options(-fuse-ld=mold)

# The build tree is laid out like an installation, so olymp finds its parts in one way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/olymp)
set(shared_parts jurylib kit languages problems templates web)
foreach(part ${shared_parts})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/share/olymp/${part} SYMBOLIC)
endforeach()
file(CREATE_LINK bin/olymp ${PROJECT_BINARY_DIR}/olymp SYMBOLIC)

# The runner is never sanitized: it must stay tiny, and lives under its own seccomp filter.
add_subdirectory(src/sandbox/runner)
if(OLYMP_SANITIZE)
  add_compile_options(-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
add_subdirectory(src)
add_subdirectory(packaging)

add_subdirectory(tests/support EXCLUDE_FROM_ALL)
add_subdirectory(bench EXCLUDE_FROM_ALL)
if(OLYMP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
