# Random values for every option, for the property tests of other suites.
add_library(kickwell_random_options STATIC random_options.cpp)
kickwell_configure(kickwell_random_options)
kickwell_link_modules(kickwell_random_options rules)

# The schemas and the reference's tables. `cmake --build build --target reference` writes them anew.
add_executable(write_reference main.cpp schema.cpp tables.cpp)
kickwell_configure(write_reference)
kickwell_link_modules(write_reference match)
add_custom_target(reference COMMAND write_reference WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_test(NAME "rules: the schemas and the reference are up to date"
         COMMAND write_reference --check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties("rules: the schemas and the reference are up to date" PROPERTIES LABELS rules)

if(NOT MSVC)
    target_compile_options(kickwell_random_options PRIVATE -O0)
    target_compile_options(write_reference PRIVATE -O0)
endif()
