kickwell_module(json files)
target_link_libraries(kickwell_json PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
