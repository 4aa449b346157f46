// Package rollout tests blocks and canaries over random histories. It runs the provider's reconcilers
// and scheduler at their default flags, on a clock of its own.
package rollout
