// Package manual has only tests. They hold the manual to the repository: its
// links must lead somewhere, and it must cover every Blocked reason.
package manual
