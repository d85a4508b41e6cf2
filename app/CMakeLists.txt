# Everything but main(), so that tests and benchmarks can drive the real window.
add_library(barylab_app STATIC)
barylab_sources(barylab_app check commands compare export present settings window)
target_link_libraries(barylab_app PUBLIC barylab_widgets PRIVATE Qt6::Svg)

# The manual is built in, so that F1 finds it wherever the program is. Its pictures change less often.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(barylab_app manual_pages PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${pages} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh_CN.md)
qt_add_resources(barylab_app manual_pictures PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pictures})

add_executable(barylab main.cpp)
target_link_libraries(barylab PRIVATE barylab_app)
target_compile_definitions(barylab PRIVATE BARYLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(barylab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD OFF)
