add_executable(puppet puppet.cpp)
kickwell_configure(puppet)
kickwell_link_modules(puppet os)
