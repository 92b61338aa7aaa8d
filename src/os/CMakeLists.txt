kickwell_module(os base)
target_link_libraries(kickwell_os PRIVATE ${CMAKE_DL_LIBS})
