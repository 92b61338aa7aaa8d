kickwell_module(os)
target_link_libraries(kickwell_os PRIVATE ${CMAKE_DL_LIBS})
