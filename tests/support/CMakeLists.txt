file(GLOB support CONFIGURE_DEPENDS *.cpp)
add_library(olymp_support STATIC ${support})
target_link_libraries(olymp_support PUBLIC olymp_web)
target_compile_definitions(olymp_support PUBLIC OLYMP_SOURCE="${PROJECT_SOURCE_DIR}")
