//go:build !cgo

package hmmseg

// Without cgo the other files are left out, so the compiler is made to say why.
var _ = hmmseg_needs_CGO_ENABLED_1_and_a_C_compiler
