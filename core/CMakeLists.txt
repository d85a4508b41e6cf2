find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED GLOBAL) # the tests choose instruction sets through it

add_library(barylab_core STATIC)
add_library(Barylab::core ALIAS barylab_core)
barylab_sources(barylab_core ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(barylab_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(barylab_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/barylab>)
target_link_libraries(barylab_core PUBLIC Eigen3::Eigen TBB::tbb PRIVATE hwy::hwy)
target_compile_features(barylab_core PUBLIC cxx_std_20)
# A fused multiply-add rounds once, not twice, so a replayed pixel would differ from the frame's.
target_compile_options(barylab_core PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
# Without errno to set, square roots and snapping are single instructions.
target_compile_options(barylab_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-math-errno>)
# Lanes are at most eight wide and live in structs, which rules out the widest and the scalable sets.
target_compile_definitions(barylab_core PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Barylab)
install(TARGETS barylab_core EXPORT BarylabTargets)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/barylab/core FILES_MATCHING PATTERN "*.h"
    PATTERN "*-inl.h" EXCLUDE)
install(EXPORT BarylabTargets NAMESPACE Barylab:: DESTINATION ${package_dir})
install(FILES BarylabConfig.cmake DESTINATION ${package_dir})
