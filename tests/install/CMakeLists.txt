# A student's own project, outside Barylab's tree.
cmake_minimum_required(VERSION 3.25)
project(Weights CXX)
find_package(Barylab REQUIRED)
add_executable(weights weights.cpp)
target_link_libraries(weights PRIVATE Barylab::core)
