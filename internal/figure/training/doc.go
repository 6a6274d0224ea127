// Package training is what the page asks of Go to train flies (settings.go, train.go, retrain.go) and
// to have two play the same courses (contest.go).
package training
