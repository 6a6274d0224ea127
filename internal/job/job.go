// Package job is how long work gets done. A [Run] hands out pure, serialisable jobs and merges their
// results in order, so its outcome depends neither on the number of threads nor on the driver:
// [Drive] with goroutines, or the page's worker pool through [Job.Encode] and [Work].
//
//   - To add a kind of job, use [Define]. Pass it a graph as a [Ref].
//   - To make a stage, use [NewList], [Sequence] or [Together], or implement [Stage] with the help of [Split].
//   - To add up results in any order with the same bits, use [Sums].
package job

import (
	"encoding/json"
	"fmt"
)

// A Job is one call of a [Kind], about 100 ms long at most.
type Job struct {
	Kind string `json:"kind"`
	Args any    `json:"args"`
}

// A Kind is a named pure function. Its arguments and result must survive JSON exactly, and it must
// not change its arguments, which goroutines share.
type Kind[A, R any] struct{ name string }

type handler struct {
	do           func(args any) (any, error)
	decodeArgs   func(data []byte, library Library) (any, error)
	decodeResult func(data []byte) (any, error)
}

var handlers = map[string]handler{}

// Define registers a kind of job. Call it while initialising a package; a repeated name panics.
func Define[A, R any](name string, do func(A) (R, error)) Kind[A, R] {
	if _, taken := handlers[name]; taken {
		panic("job: kind defined twice: " + name)
	}
	handlers[name] = handler{
		do:           func(args any) (any, error) { return do(args.(A)) },
		decodeArgs:   decodeAs[A],
		decodeResult: func(data []byte) (any, error) { return decodeAs[R](data, nil) },
	}
	return Kind[A, R]{name}
}

func decodeAs[T any](data []byte, library Library) (any, error) {
	var value T
	err := json.Unmarshal(data, &value)
	library.Bind(&value)
	return value, err
}

// Job binds the kind to its arguments.
func (k Kind[A, R]) Job(args A) Job { return Job{k.name, args} }

// Result gives a merged result of this kind its type back.
func (Kind[A, R]) Result(result any) R { return result.(R) }

// Do runs the job on the calling goroutine.
func (j Job) Do() (any, error) { return handlers[j.Kind].do(j.Args) }

// Encode serialises the job for [Work].
func (j Job) Encode() ([]byte, error) { return json.Marshal(j) }

// DecodeResult reads what [Work] answered for this job.
func (j Job) DecodeResult(data []byte) (any, error) { return handlers[j.Kind].decodeResult(data) }

// Work runs an encoded job, with the values that it refers to taken from a library, and encodes its result.
func Work(encoded []byte, library Library) ([]byte, error) {
	var envelope struct {
		Kind string          `json:"kind"`
		Args json.RawMessage `json:"args"`
	}
	if err := json.Unmarshal(encoded, &envelope); err != nil {
		return nil, err
	}
	kind, known := handlers[envelope.Kind]
	if !known {
		return nil, fmt.Errorf("unknown kind of job %q", envelope.Kind)
	}
	args, err := kind.decodeArgs(envelope.Args, library)
	if err != nil {
		return nil, err
	}
	result, err := kind.do(args)
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}
