cmake_minimum_required(VERSION 3.21)
project(embedding LANGUAGES CXX)

set(KICKWELL_CHECKOUT "" CACHE PATH "Kickwell's sources, to use in place of an installed copy")
if(KICKWELL_CHECKOUT)
    add_subdirectory(${KICKWELL_CHECKOUT} kickwell)
elseif(NOT TARGET kickwell::kickwell)
    find_package(kickwell 1 REQUIRED)
endif()

add_executable(embedding main.cpp)
target_link_libraries(embedding PRIVATE kickwell::kickwell)
