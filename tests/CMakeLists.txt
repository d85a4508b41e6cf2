find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OSMesa REQUIRED IMPORTED_TARGET osmesa)

# Tests spend their time in the libraries under test, so their own code is compiled for a quick build.
set(quick_build $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>)

# Independent references (OpenGL through OSMesa) that tests and benchmarks share.
add_library(references STATIC)
barylab_sources(references ${CMAKE_CURRENT_SOURCE_DIR}/reference)
target_link_libraries(references PUBLIC Barylab::core PRIVATE PkgConfig::OSMesa)

add_executable(core_tests)
barylab_sources(core_tests ${CMAKE_CURRENT_SOURCE_DIR}/core)
target_link_libraries(core_tests PRIVATE references hwy::hwy GTest::gtest_main GTest::gmock rapidcheck)
target_compile_options(core_tests PRIVATE ${quick_build})
add_test(NAME core COMMAND core_tests)
set_tests_properties(core PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
