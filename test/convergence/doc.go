// Package convergence holds the tests that drive the reconcilers step by step,
// on a real API server and the simulator. No controller runs, so nothing
// depends on timing.
package convergence
