.PHONY: bench

bench: rig ## Measure a fleet against stock Upjet, in about 35 minutes (BENCH_FLAGS, Linux only)
	@$(WITH_CONTROL_PLANE) exec bin/bench $(BENCH_FLAGS)
