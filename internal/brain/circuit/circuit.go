// Package circuit runs rate cells on a graph. Only the graph is measured: the rest is assumed, and can be changed.
//
//   - To play a game, prepare a [Brain] from a [Plan]. [Feed] and [Read] choose its ports.
//   - To drive a graph in some other way, use [Dynamics.Compile] and a [State].
package circuit

import (
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/num/lanes"
)

// A feature is 4·h of a readout cell, which is Fly Maze's scale.
const featureScale = 4

// A Plan is all that fixes a circuit's behaviour.
type Plan struct {
	Graph *graph.Graph
	Dynamics
	// ChannelOf and Outputs are what [Feed] and [Read] give.
	ChannelOf, Outputs []int
	// Silenced cells are held at 0.
	Silenced []int
}

// A Brain is a circuit in every lane; it implements brain.Brain. It holds a few megabytes: reuse it.
type Brain struct {
	plan  Plan
	state State
	noise [lanes.MaxCount]num.Rand
}

// Prepare puts every lane at rest under a plan.
func (b *Brain) Prepare(plan Plan) {
	b.plan = plan
	driveOf := plan.ChannelOf
	if plan.CellNoise > 0 { // every cell then needs a drive of its own
		driveOf = make([]int, len(driveOf))
		for cell := range driveOf {
			driveOf[cell] = cell
		}
	}
	b.state.Use(plan.Compile(plan.Graph.Signs(), plan.Graph.Edges, driveOf, plan.Silenced))
}

// Reset implements brain.Brain.
func (b *Brain) Reset(lane, course int) {
	b.state.Rest(lane)
	b.noise[lane] = num.NewRand(course, noiseStream)
}

// Sense implements brain.Brain. A channel's drive is u = 2·value − 1.
func (b *Brain) Sense(lane int, observation []float32) {
	if b.plan.CellNoise > 0 {
		b.senseNoisily(lane, observation)
		return
	}
	stride, u := lanes.Count, b.state.Drives()[lane:]
	for ; len(observation) >= 4; observation, u = observation[4:], u[4*stride:] {
		f := observation[:4]
		u[3*stride], u[2*stride], u[stride], u[0] = 2*f[3]-1, 2*f[2]-1, 2*f[1]-1, 2*f[0]-1
	}
	for i, value := range observation {
		u[i*stride] = 2*value - 1
	}
}

func (b *Brain) senseNoisily(lane int, observation []float32) {
	stride, drives, noise := lanes.Count, b.state.Drives()[lane:], &b.noise[lane]
	for cell, channel := range b.plan.ChannelOf {
		u := float32(b.plan.CellNoise * noise.Normal())
		if channel >= 0 {
			u += 2*observation[channel] - 1
		}
		drives[cell*stride] = u
	}
}

// Think implements brain.Brain.
func (b *Brain) Think(used int, dst []float32) {
	b.state.Update(b.plan.Updates, used)
	lanes.Scale(dst, b.state.now, b.plan.Outputs, featureScale)
}

// Move implements brain.Brain.
func (b *Brain) Move(to, from int) {
	b.state.Move(to, from)
	b.noise[to] = b.noise[from]
}

// Activity fills dst with each cell's h in one lane.
func (b *Brain) Activity(lane int, dst []float32) { lanes.Gather(dst, b.state.Activity(), lane) }
