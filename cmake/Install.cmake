# What `cmake --install` and CPack deliver. No installed file names the prefix, so it can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(templates "${CMAKE_CURRENT_LIST_DIR}/package")
set(package "${PROJECT_BINARY_DIR}/package")

# Before 1.0, each minor version may change the ABI of our own extensions.
if(PROJECT_VERSION_MAJOR EQUAL 0)
  set(abi_version 0.${PROJECT_VERSION_MINOR})
  set(compatibility SameMinorVersion)
else()
  set(abi_version ${PROJECT_VERSION_MAJOR})
  set(compatibility SameMajorVersion)
endif()

# Cargo's shared library has no soname, so that programs can load it from where it was built, under
# its only name. The installed ones are linked from the static library, each with a soname of its own.
function(install_with_soname name)
  file(CONFIGURE OUTPUT "${package}/empty.c" CONTENT "typedef int no_code_of_its_own;\n")
  add_library(daybreak-lib${name} SHARED "${package}/empty.c")
  set_target_properties(daybreak-lib${name} PROPERTIES
    OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${package}" LINK_DEPENDS "${templates}/exports.map" ${ARGN})
  target_link_libraries(daybreak-lib${name} PRIVATE
    -Wl,--whole-archive "${static_library}" -Wl,--no-whole-archive ${system_libraries})
  target_link_options(daybreak-lib${name} PRIVATE
    "LINKER:--version-script=${templates}/exports.map" LINKER:--gc-sections,--no-undefined,-z,relro,-z,now)
  add_dependencies(daybreak-lib${name} daybreak-library)
  install(TARGETS daybreak-lib${name} LIBRARY)
endfunction()

set(installed_shared "${CMAKE_INSTALL_LIBDIR}/${shared_name}")
set(dawn_name "${CMAKE_SHARED_LIBRARY_PREFIX}webgpu_dawn${CMAKE_SHARED_LIBRARY_SUFFIX}")
set(installed_dawn "${CMAKE_INSTALL_LIBDIR}/${dawn_name}")
set(lacks_soname TRUE)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF AND static_library)
  set(lacks_soname FALSE)
  set(soname "${shared_name}.${abi_version}")
  set(dawn_soname "${dawn_name}")
  set(installed_shared "${CMAKE_INSTALL_LIBDIR}/${soname}")
  install_with_soname(daybreak SOVERSION ${abi_version})
  if(DAYBREAK_INSTALL_AS_DAWN)
    install_with_soname(webgpu_dawn)
  endif()
elseif(WIN32)
  # An import library names its DLL, so both packages lead to the same one.
  set(installed_shared "${CMAKE_INSTALL_BINDIR}/${shared_name}")
  set(installed_dawn "${installed_shared}")
  set(installed_imports "${CMAKE_INSTALL_LIBDIR}/${shared_name}.lib")
  install(PROGRAMS "${shared_library}" TYPE BIN)
  install(FILES "${built_library}.lib" TYPE LIB)
else()
  install(PROGRAMS "${shared_library}" TYPE LIB)
  if(DAYBREAK_INSTALL_AS_DAWN)
    install(PROGRAMS "${shared_library}" TYPE LIB RENAME "${dawn_name}")
  endif()
endif()

if(static_library)
  set(installed_static "${CMAKE_INSTALL_LIBDIR}/${static_name}")
  install(FILES "${static_library}" TYPE LIB)
endif()
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/webgpu" TYPE INCLUDE)

function(install_package name)
  set(destination "${CMAKE_INSTALL_LIBDIR}/cmake/${name}")
  configure_package_config_file("${templates}/${name}Config.cmake.in" "${package}/${name}Config.cmake"
    INSTALL_DESTINATION "${destination}" NO_SET_AND_CHECK_MACRO
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR ${ARGN})
  install(FILES "${package}/${name}Config.cmake" DESTINATION "${destination}")
endfunction()

set(optional_files "")
foreach(file installed_static installed_imports)
  if(${file})
    list(APPEND optional_files ${file})
  endif()
endforeach()
install_package(daybreak installed_shared ${optional_files})
write_basic_package_version_file("${package}/daybreakConfigVersion.cmake" COMPATIBILITY ${compatibility})
install(FILES "${package}/daybreakConfigVersion.cmake" DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/daybreak")

if(DAYBREAK_INSTALL_AS_DAWN)
  install_package(Dawn installed_dawn ${optional_files})
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/dawn" TYPE INCLUDE)
endif()

file(RELATIVE_PATH pc_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pc_prefix "${pc_prefix}")
file(RELATIVE_PATH pc_libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM system_libraries PREPEND -l REGEX "^[^-]" OUTPUT_VARIABLE pc_private)
list(JOIN pc_private " " pc_private)
configure_file("${templates}/daybreak.pc.in" "${package}/daybreak.pc" @ONLY)
install(FILES "${package}/daybreak.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  endif()
  string(TOLOWER "daybreak-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/node_modules/" "^${PROJECT_SOURCE_DIR}/(build|target)/")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
