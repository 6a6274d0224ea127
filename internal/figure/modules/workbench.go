//go:build !module || workbench

package modules

// The module of the workbench: every game and teacher, the audit, and the reading of tables.
import (
	_ "github.com/small-brains/small-brains/internal/figure/workbench" // registers its exports
)
