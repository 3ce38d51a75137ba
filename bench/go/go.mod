module github.com/hmmseg/hmmseg/bench/go

go 1.25.0

require (
	github.com/hmmseg/hmmseg/bindings/go v0.0.0-00010101000000-000000000000
	github.com/yanyiwu/gojieba v1.4.6
)

replace github.com/hmmseg/hmmseg/bindings/go => ../../bindings/go
