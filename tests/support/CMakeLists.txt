madang_layer(USES engine_core Catch2::Catch2 rapidcheck)
set_target_properties(support PROPERTIES EXCLUDE_FROM_ALL ON)
set_source_files_properties(files.cpp PROPERTIES
    COMPILE_DEFINITIONS "MADANG_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
