gamechip_leave_out_of_site()

gamechip_add_subfolders(parts)
gamechip_library(DEPENDS lab lab_assignments lab_grading_roster PRIVATE lab_trial project support_toml resolv COLD)
target_compile_definitions(lab_grading PRIVATE GAMECHIP_VERSION="${PROJECT_VERSION}")

file(GLOB rubrics CONFIGURE_DEPENDS rubrics/*.toml)
gamechip_embed(lab_grading default_rubric_files BASE "${CMAKE_CURRENT_SOURCE_DIR}/rubrics"
               FILES ${rubrics})
