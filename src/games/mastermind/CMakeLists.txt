find_package(hwy REQUIRED GLOBAL)
find_package(TBB REQUIRED GLOBAL)

gamechip_library(DEPENDS games PRIVATE hwy::hwy TBB::tbb TEST_DEPENDS hwy::hwy HOT)

# Highway includes this file once for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
