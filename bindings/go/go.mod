module github.com/hmmseg/hmmseg/bindings/go

go 1.21
