add_library(barylab_widgets STATIC)
barylab_sources(barylab_widgets ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(barylab_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(barylab_widgets
    PUBLIC Barylab::core Qt6::Widgets
    PRIVATE assimp::assimp Qt6::3DCore Qt6::3DRender Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(barylab_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

# The frame and each lesson have a .ts file for each language; a language's files make one .qm.
foreach(language zh_CN zh_TW)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*_${language}.ts)
    set(qm ${CMAKE_CURRENT_BINARY_DIR}/barylab_${language}.qm)
    add_custom_command(OUTPUT ${qm} DEPENDS ${sources} COMMAND Qt6::lconvert -i ${sources} -o ${qm})
    list(APPEND catalogues ${qm})
endforeach()
qt_add_resources(barylab_widgets translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
