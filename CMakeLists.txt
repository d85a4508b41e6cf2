cmake_minimum_required(VERSION 3.25)
project(Barylab VERSION 0.1.0 LANGUAGES CXX)

option(BARYLAB_APP "Build the application; off builds only Barylab::core" ON)
option(BARYLAB_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()

include(GNUInstallDirs)

# Gives a target every source under the folders. Each folder compiles as one unit, so Qt's and
# Eigen's headers are parsed once a folder. Highway re-includes *_simd.cpp files, which stand alone.
function(barylab_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
        list(FILTER files INCLUDE REGEX "\\.cpp$")
        list(FILTER files EXCLUDE REGEX "_simd\\.cpp$")
        foreach(file IN LISTS files)
            cmake_path(GET file PARENT_PATH group)
            cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
endfunction()

add_subdirectory(core)
if(BARYLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
