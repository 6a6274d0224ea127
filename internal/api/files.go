package api

import (
	"bytes"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/jsonfile"
)

type tableRows struct {
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

// pageAdvice tells a reader who has dropped a file on the wrong figure where it goes.
var pageAdvice = jsonfile.Advice{
	jsonfile.Checkpoint: "import it in the training panel",
	jsonfile.FlyMaze:    "import it in the training panel",
	jsonfile.Culture:    "load it in the dish sandbox",
	jsonfile.Avoidance:  "pass it to lab avoidance run --load",
	jsonfile.Circuit:    "drop it on the training panel",
	jsonfile.Pathway:    "it is for the lab command",
	jsonfile.Recipe:     "it is for the connectome command",
	jsonfile.Snapshot:   "it is for the lab command that wrote it",
}

func init() {
	Export("file.limit", func(None) (int, error) { return jsonfile.MaxBytes, nil })

	Export("csv", func(args tableRows) (Bytes, error) {
		var out bytes.Buffer
		rows := csvfile.NewWriter(&out, args.Columns...)
		for _, row := range args.Rows {
			rows.Row(row...)
		}
		err := rows.Flush()
		return out.Bytes(), err
	})
}
