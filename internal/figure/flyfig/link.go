package flyfig

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
)

// longestPackedFly lets a link hold four flies within the 8 KB that servers accept.
const longestPackedFly = 1700

// A packedHeader is all of a checkpoint that affects play or further training, but for its parameters.
type packedHeader struct {
	Circuit  graph.Ref      `json:"circuit"`
	Pathway  senses.Pathway `json:"pathway,omitzero"`
	Silenced string         `json:"silenced,omitempty"`
	// Task holds the settings that differ from the defaults.
	Task   map[string]string `json:"task,omitempty"`
	Hidden int               `json:"hidden,omitempty"`
	Method string            `json:"method"`
}

var errDamagedLink = errors.New("the fly in the link is damaged, or the link was cut short")

func init() {
	api.Export("fly.pack", packFly)
	api.Export("fly.unpack", unpackFly)
}

// packFly writes a checkpoint for a link: its header's JSON and its little-endian parameters, each in
// base64url, with a dot between. It gives "" for one that is too large.
func packFly(file api.Bytes) (string, error) {
	fly, settings, err := checkpoint.ParseMaze(file, api.Library, senses.Pathway{})
	if err != nil {
		return "", err
	}
	task, usual := fly.Task, play.NewTask(mazegame.Defaults(), graph.Ref{})
	header, headerErr := json.Marshal(packedHeader{
		task.Wiring.Circuit, settings.Senses.Pathway, task.Silenced, setting.Changed(task, usual),
		fly.Readout.Hidden, fly.Training.Method,
	})
	params, paramsErr := binary.Append(nil, binary.LittleEndian, []float32(fly.Readout.Params))
	packed := base64.RawURLEncoding.EncodeToString(header) + "." + base64.RawURLEncoding.EncodeToString(params)
	if len(packed) > longestPackedFly {
		packed = ""
	}
	return packed, errors.Join(headerErr, paramsErr)
}

func unpackFly(packed string) (api.Bytes, error) {
	headerText, paramsText, _ := strings.Cut(packed, ".")
	headerJSON, headerErr := base64.RawURLEncoding.DecodeString(headerText)
	paramBytes, paramsErr := base64.RawURLEncoding.DecodeString(paramsText)
	var header packedHeader
	params := make([]float32, len(paramBytes)/4)
	_, decodeErr := binary.Decode(paramBytes, binary.LittleEndian, params)
	if errors.Join(headerErr, paramsErr, decodeErr, json.Unmarshal(headerJSON, &header)) != nil {
		return nil, errDamagedLink
	}
	api.Library.Bind(&header)
	task := play.NewTask(mazegame.Defaults(), header.Circuit)
	if err := setting.Apply(&task, header.Task); err != nil {
		return nil, err
	}
	task.Game, task.Silenced = mazegame.WithPathway(task.Game, header.Pathway), header.Silenced
	if err := task.Check(); err != nil {
		return nil, err
	}
	fly := checkpoint.Checkpoint{
		Task: task, Readout: readout.Readout{Shape: task.Shape(header.Hidden), Params: params},
		Training: checkpoint.Training{Method: header.Method},
	}
	if fly.Readout.Check() != nil {
		return nil, errDamagedLink
	}
	return fly.Encode()
}
