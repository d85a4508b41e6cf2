find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(embree 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OSMesa REQUIRED IMPORTED_TARGET osmesa)

# Tests spend their time in the libraries under test, so their own code is compiled for a quick build.
set(quick_build $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>)

# Independent references (OpenGL through OSMesa, and Embree) that tests and benchmarks share.
add_library(references STATIC)
barylab_sources(references ${CMAKE_CURRENT_SOURCE_DIR}/reference)
target_link_libraries(references PUBLIC Barylab::core embree PRIVATE PkgConfig::OSMesa)

add_executable(core_tests)
barylab_sources(core_tests ${CMAKE_CURRENT_SOURCE_DIR}/core)
target_link_libraries(core_tests PRIVATE references hwy::hwy GTest::gtest_main GTest::gmock rapidcheck)
target_compile_options(core_tests PRIVATE ${quick_build})
add_test(NAME core COMMAND core_tests)
set_tests_properties(core PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")

# Built here so that the compiler's warnings and clang-tidy see it, and again by its test, from the installed files.
add_library(outside_program OBJECT install/weights.cpp)
target_link_libraries(outside_program PRIVATE Barylab::core)
add_test(NAME install COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/install/check.cmake)

if(NOT BARYLAB_APP)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)

# Drives the real window and the real executable, for tests and benchmarks alike.
add_library(support STATIC)
barylab_sources(support support)
target_link_libraries(support PUBLIC barylab_app Qt6::Test)
target_compile_options(support PRIVATE ${quick_build})

add_executable(app_tests app_main.cpp)
barylab_sources(app_tests widgets lessons app)
target_link_libraries(app_tests PRIVATE support GTest::gmock rapidcheck)
target_compile_options(app_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
target_compile_definitions(app_tests PRIVATE BARYLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(app_tests barylab)

# Two halves, each on a display of its own, since a window needs the keyboard to itself.
foreach(half 0 1)
    add_test(NAME app_${half} COMMAND xvfb-run -a -n 2${half}0 -s "-screen 0 1920x1080x24 -noreset" $<TARGET_FILE:app_tests>)
    set_tests_properties(app_${half} PROPERTIES TIMEOUT 900
        ENVIRONMENT "RC_PARAMS=seed=1;GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${half};QT_QPA_PLATFORM=xcb")
endforeach()

# scripts/sanitize runs these two. Only clang has libFuzzer, but the fuzzer's code is always compiled.
add_executable(walk)
barylab_sources(walk walk)
target_link_libraries(walk PRIVATE support)
if(BARYLAB_SANITIZE)
    add_executable(fuzz)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz OBJECT)
endif()
barylab_sources(fuzz fuzz)
target_link_libraries(fuzz PRIVATE barylab_widgets)

add_executable(empty_window empty_window/main.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)

add_executable(bench)
add_dependencies(bench empty_window)
barylab_sources(bench bench)
# OSMesa comes before Qt, whose libOpenGL would otherwise take the reference's gl calls.
target_link_libraries(bench PRIVATE references PkgConfig::OSMesa support benchmark::benchmark)
