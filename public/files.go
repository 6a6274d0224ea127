package public

import _ "embed" // for the checkpoints

// One by one, since an embed.FS would link package time into the page's first module: 45 KB gzipped.
var (
	//go:embed checkpoints/measured-classic.json
	measuredClassic []byte
	//go:embed checkpoints/measured-looming.json
	measuredLooming []byte
	//go:embed checkpoints/measured-lookahead.json
	measuredLookahead []byte
	//go:embed checkpoints/synthetic-classic.json
	syntheticClassic []byte
	//go:embed checkpoints/synthetic-looming.json
	syntheticLooming []byte
	//go:embed checkpoints/synthetic-lookahead.json
	syntheticLookahead []byte
)

var checkpoints = map[string][]byte{
	"measured-classic":    measuredClassic,
	"measured-looming":    measuredLooming,
	"measured-lookahead":  measuredLookahead,
	"synthetic-classic":   syntheticClassic,
	"synthetic-looming":   syntheticLooming,
	"synthetic-lookahead": syntheticLookahead,
}
