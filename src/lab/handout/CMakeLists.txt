gamechip_leave_out_of_site()

gamechip_library(DEPENDS lab_assignments support_archive COLD)

file(GLOB templates CONFIGURE_DEPENDS templates/*)
gamechip_embed(lab_handout autograder_templates BASE "${CMAKE_CURRENT_SOURCE_DIR}/templates"
               FILES ${templates})
