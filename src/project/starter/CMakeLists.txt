gamechip_library(DEPENDS boards TEST_DEPENDS project COLD)

file(GLOB templates CONFIGURE_DEPENDS templates/*)
gamechip_embed(project_starter project_templates BASE "${CMAKE_CURRENT_SOURCE_DIR}/templates"
               FILES ${templates})
