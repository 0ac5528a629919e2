package challenge

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
)

// A setup takes one of two forms, and begins with the number of its form.
const (
	// wholeForm is the deflated file of a replay with no steps, and so holds
	// whatever a replay can.
	wholeForm = iota
	// builtInForm only names its map. It is a fifth as long.
	builtInForm
)

func appendSetup(data []byte, setup engine.Setup) ([]byte, error) {
	file, err := fileOf(setup)
	if err != nil {
		return nil, err
	}
	// Reading it back shows whether the short form has left anything out.
	short := appendBuiltIn(nil, setup)
	if back, err := readBuiltIn(&fieldReader{rest: short}); err == nil {
		if same, err := fileOf(back); err == nil && bytes.Equal(same, file) {
			return append(appendNumbers(data, builtInForm), short...), nil
		}
	}
	if len(file) > maxSetupBytes {
		return nil, ErrTooLarge
	}
	var deflated bytes.Buffer
	// The level is valid, and a buffer takes every write.
	writer, _ := flate.NewWriter(&deflated, flate.BestCompression)
	_, _ = writer.Write(file)
	_ = writer.Close()
	return appendBlock(appendNumbers(data, wholeForm), deflated.Bytes()), nil
}

func fileOf(setup engine.Setup) ([]byte, error) {
	recorder, err := replay.Record(setup, replay.Meta{})
	if err != nil {
		return nil, err
	}
	return recorder.Replay().Encode(), nil
}

func appendBuiltIn(data []byte, setup engine.Setup) []byte {
	var rules []byte
	for _, rule := range engine.RuleTable() {
		rules = appendNumbers(rules, rule.Get(setup.Rules))
	}
	// Without the rules that are off, an older version can read it.
	data = appendBlock(data, bytes.TrimRight(rules, "\x00"))
	data = appendNumbers(data, setup.Map.Size.Width, setup.Map.Size.Height)
	return appendBlock(binary.AppendUvarint(data, setup.Seed), []byte(setup.Map.Name))
}

func readSetup(fields *fieldReader) (engine.Setup, error) {
	switch fields.number() {
	case builtInForm:
		return readBuiltIn(fields)
	case wholeForm:
		return readWhole(fields.block())
	default:
		return engine.Setup{}, ErrNewer
	}
}

// readBuiltIn takes a rule or a map that it does not know for a newer one,
// since the checksum was right.
func readBuiltIn(fields *fieldReader) (setup engine.Setup, err error) {
	rules := &fieldReader{rest: fields.block()}
	setup.Rules.Snakes = 1
	for _, rule := range engine.RuleTable() {
		value := rules.number()
		if value > rule.Max {
			return setup, ErrNewer
		}
		rule.Set(&setup.Rules, value)
	}
	size := engine.Size{Width: fields.number(), Height: fields.number()}
	setup.Seed = fields.wide()
	name := maps.Name(fields.block())
	if !fields.failed && (len(rules.rest) > 0 || !slices.Contains(maps.Names(), name)) {
		return setup, ErrNewer
	}
	if setup.Map, err = maps.Generate(name, size, 1); err != nil {
		return setup, ErrDamaged
	}
	return setup, nil
}

func readWhole(deflated []byte) (engine.Setup, error) {
	file, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(deflated)), maxSetupBytes+1))
	if err != nil {
		return engine.Setup{}, ErrDamaged
	}
	if len(file) > maxSetupBytes {
		return engine.Setup{}, ErrTooLarge
	}
	switch start, err := replay.Decode(file); {
	case err == nil:
		return start.Setup(), nil
	case errors.Is(err, replay.ErrNewer):
		return engine.Setup{}, ErrNewer
	case errors.Is(err, replay.ErrTooLarge):
		return engine.Setup{}, ErrTooLarge
	default:
		return engine.Setup{}, ErrDamaged
	}
}
