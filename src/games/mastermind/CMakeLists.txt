gamechip_library(DEPENDS games PRIVATE hwy::hwy support_parallel TEST_DEPENDS hwy::hwy HOT)

# Highway includes this file once for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
