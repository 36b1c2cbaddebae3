# What `cmake --install` and the .deb hold. olymp finds its parts relative to bin/, so these places
# are fixed and the prefix is free.
install(TARGETS olymp DESTINATION bin)
install(TARGETS olymp-runner DESTINATION libexec/olymp)
list(TRANSFORM shared_parts PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE shared_folders)
install(DIRECTORY ${shared_folders} DESTINATION share/olymp
  REGEX "/(\\.eslintrc\\.json|tsconfig\\.json|vendor\\.d\\.ts)$" EXCLUDE)
install(DIRECTORY ../docs DESTINATION share/doc/olymp)
install(FILES ../README.md ../CHANGELOG.md DESTINATION share/doc/olymp)
install(FILES ../LICENSE DESTINATION share/doc/olymp RENAME copyright)
install(FILES olymp.service olymp-worker.service DESTINATION lib/systemd/system)
install(FILES olymp.sysusers DESTINATION lib/sysusers.d RENAME olymp.conf)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME olymp)
install(FILES completion.zsh DESTINATION share/zsh/vendor-completions RENAME _olymp)
install(FILES completion.fish DESTINATION share/fish/vendor_completions.d RENAME olymp.fish)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The olymp project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "olympiad problem archive and judge")
set(CPACK_PACKAGE_DESCRIPTION "Judges solutions in a sandbox that needs no root, finds small inputs
on which they fail, and serves an archive and contests to a class.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/postinst)
# The problems' own programs are C++, built on first use.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, gcc, mold, libjs-katex, libjs-codemirror")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, libpq5, libidn2-0")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pypy3, fp-compiler, default-jdk-headless, golang-go, postgresql")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
