package launch

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"net"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/userfile"
	"github.com/snake/snake/storage"
)

// flags is a request whose files have yet to be read.
type flags struct {
	Request
	mapArgument string
}

func (f *flags) define(set *pflag.FlagSet) {
	set.SortFlags = false
	set.BoolVar(&f.Play, "play", false, "go straight to the board")
	set.BoolVar(&f.Resume, "resume", false, "go straight to the saved game, paused")
	set.Func("level", "go straight to level `N` of the journey; one that is locked earns nothing", func(text string) (err error) {
		if f.Level, err = strconv.Atoi(text); err != nil || f.Level < 1 || f.Level > journey.LevelCount {
			return fmt.Errorf("choose a level from 1 to %d", journey.LevelCount)
		}
		return nil
	})
	f.rules.Define(set)
	set.Func("size", "the board as `WxH`, each side from 5 to 100", into(&f.size, engine.ParseSize))
	set.StringVar(&f.mapArgument, "map", "", "a built-in map or a map file, as `NAME|FILE`")
	set.Func("seed", "fix the food with the seed `N`; such a game is not ranked", into(&f.Seed, parseSeed))
	set.StringVar(&f.ReplayPath, "replay", "", "watch the replay in `FILE`")
	set.StringVar(&f.Challenge, "challenge", "", "race the challenge in `CODE`, which may be its link")
	set.Func("join", "join the online room at `URL`", func(text string) error {
		f.Join = text
		_, err := client.ParseAddress(text, "")
		if errors.Is(err, client.ErrNoServer) {
			return errors.New("give the room's whole link, such as http://192.168.1.5:7777/r/BCD234")
		}
		return err
	})
	set.BoolVar(&f.Host, "host", false, "go straight to hosting a game")
	set.Func("server", "use the server at `URL` for online play", into(&f.server, client.ParseServer))
	set.Func("listen", "host games on `HOST:PORT` alone, instead of on every network", func(text string) error {
		f.Listen = text
		_, _, err := net.SplitHostPort(text)
		return err
	})
	set.BoolVar(&f.noDiscovery, "no-discovery", false, "neither announce games nor look for them; a loopback --listen implies it")
	set.Func("name", "play as `NAME`", func(text string) error {
		f.Name = storage.CleanName(text)
		return ui.CheckName(text)
	})
	set.Func("language", "speak the language `CODE`, such as de or pt-BR", func(text string) (err error) {
		f.Language, err = msg.ParseLanguage(text)
		return err
	})
	set.StringVar(&f.Log, "log", "", "append events to `FILE` as JSON lines; - is the standard output")
}

func into[T any](field **T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		value, err := parse(text)
		*field = &value
		return err
	}
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("choose a seed from 0 to %d", uint64(math.MaxUint64))
	}
	return seed, nil
}

func (f *flags) request() (Request, error) {
	starts := 0
	for _, asked := range []bool{len(f.Files) > 0, f.Play, f.Resume, f.Level > 0, f.ReplayPath != "", f.Challenge != "", f.Join != "", f.Host} {
		if asked {
			starts++
		}
	}
	if starts > 1 {
		return Request{}, errManyStarts
	}
	if err := f.readMap(); err != nil {
		return Request{}, err
	}
	err := f.readReplay()
	return f.Request, err
}

func (f *flags) readMap() error {
	if f.mapArgument == "" {
		return nil
	}
	name, unknown := maps.ParseName(f.mapArgument)
	if unknown == nil {
		f.builtIn = &name
		return nil
	}
	result, err := userfile.Read(f.mapArgument, func(file io.Reader) (mapfile.Result, error) { return mapfile.Read(file, f.mapArgument) })
	f.Map, f.Warnings = &result.Map, result.Warnings
	switch {
	case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(f.mapArgument, `./\`):
		return UsageError{fmt.Errorf("%w, or give a map file", unknown)}
	case err == nil && f.size != nil && *f.size != f.Map.Size:
		return UsageError{fmt.Errorf("the map in %s is %v: leave --size out, or give that size", f.mapArgument, f.Map.Size)}
	}
	return err
}

func (f *flags) readReplay() (err error) {
	if f.ReplayPath == "" {
		return nil
	}
	if f.Replay, err = userfile.Read(f.ReplayPath, replay.Read); err != nil {
		return err
	}
	if _, err := f.Replay.Verify(); err != nil {
		return userfile.Error(f.ReplayPath, err)
	}
	return nil
}
