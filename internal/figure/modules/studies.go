//go:build !module || studies

package modules

// The module of the studies, fetched when one is rerun or the sandbox runs a batch.
import (
	_ "github.com/small-brains/small-brains/internal/figure/studies" // registers its exports
)
