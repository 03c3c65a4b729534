gamechip_library(DEPENDS support
                 NATIVE attempt.cpp job_cache.cpp job_runner.cpp sandbox.cpp COLD)
