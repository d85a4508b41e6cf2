# Everything but main(), so that tests and benchmarks can drive the real window.
add_library(barylab_app STATIC)
barylab_sources(barylab_app check commands compare export present settings window)
target_link_libraries(barylab_app PUBLIC barylab_widgets PRIVATE Qt6::Svg)

add_executable(barylab main.cpp)
target_link_libraries(barylab PRIVATE barylab_app)
target_compile_definitions(barylab PRIVATE BARYLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(barylab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD OFF)
install(TARGETS barylab)
