# Builds the libraries through cargo, and installs them with the headers, a CMake package and a
# pkg-config file.
cmake_minimum_required(VERSION 3.19)
project(exactgon VERSION 0.1.0 LANGUAGES C)

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

option(EXACTGON_THREADS "Use threads for large inputs" OFF)
set(EXACTGON_PROFILE release CACHE STRING "Cargo's profile: release, or dev for a quick build")
set(EXACTGON_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
find_program(CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)

string(REGEX REPLACE "^dev$" debug profile_folder "${EXACTGON_PROFILE}")
set(built "${EXACTGON_TARGET_DIR}/${profile_folder}")
set(static_name "${CMAKE_STATIC_LIBRARY_PREFIX}exactgon_c${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(shared_name "${CMAKE_SHARED_LIBRARY_PREFIX}exactgon_c${CMAKE_SHARED_LIBRARY_SUFFIX}")
set(shared_folder "${CMAKE_INSTALL_LIBDIR}")

# What Rust's standard library needs of the system, when it is linked statically.
if(WIN32)
    set(system_libraries ws2_32 userenv ntdll)
    set(shared_folder "${CMAKE_INSTALL_BINDIR}")
    set(import_name "${shared_name}${CMAKE_IMPORT_LIBRARY_SUFFIX}")
    install(FILES "${built}/${import_name}" TYPE LIB)
elseif(APPLE)
    set(system_libraries m)
else()
    set(system_libraries pthread dl m)
endif()

add_custom_target(exactgon_cargo ALL
    COMMAND "${CARGO}" build --locked --profile "${EXACTGON_PROFILE}" --target-dir "${EXACTGON_TARGET_DIR}"
            "$<$<BOOL:${EXACTGON_THREADS}>:--features=parallel>"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMAND_EXPAND_LISTS USES_TERMINAL VERBATIM)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/exactgon")
configure_package_config_file(cmake/exactgonConfig.cmake.in exactgonConfig.cmake
    INSTALL_DESTINATION "${package_folder}"
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_folder)
write_basic_package_version_file(exactgonConfigVersion.cmake COMPATIBILITY SameMinorVersion)

# Relative to the file itself, so that `cmake --install --prefix` may choose any place.
file(RELATIVE_PATH include_from_pc "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libraries " -l" system_flags)
configure_file(cmake/exactgon.pc.in exactgon.pc @ONLY)

install(FILES "${built}/${static_name}" TYPE LIB)
install(PROGRAMS "${built}/${shared_name}" DESTINATION "${shared_folder}")
install(FILES ../../LICENSE-APACHE ../../LICENSE-MIT TYPE DOC)
install(FILES include/exactgon.h include/exactgon.hpp TYPE INCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/exactgonConfig.cmake" "${PROJECT_BINARY_DIR}/exactgonConfigVersion.cmake"
    DESTINATION "${package_folder}")
install(FILES "${PROJECT_BINARY_DIR}/exactgon.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
