gamechip_benchmark(speed devices)
