# A project of its own, which finds an installed exactgon. Each program checks its results.
cmake_minimum_required(VERSION 3.19)
project(exactgon_examples LANGUAGES C CXX)

find_package(exactgon 0.1 REQUIRED)
enable_testing()

add_executable(plate plate.c)
target_compile_features(plate PRIVATE c_std_99)
target_link_libraries(plate PRIVATE exactgon::exactgon)
add_test(NAME plate COMMAND plate)

add_executable(pocket pocket.cpp)
target_compile_features(pocket PRIVATE cxx_std_17)
target_link_libraries(pocket PRIVATE exactgon::shared)
add_test(NAME pocket COMMAND pocket)
