kickwell_suite(app app)

if(KICKWELL_BUILD_WINDOW)
    find_package(SDL2 REQUIRED)
    target_link_libraries(test_app PRIVATE kickwell_desktop SDL2::SDL2)
else()
    # These use SDL's virtual pads.
    set_source_files_properties(input/sdl_pad_test.cpp screens/settings/pad_screens_test.cpp
        PROPERTIES HEADER_FILE_ONLY ON)
endif()
