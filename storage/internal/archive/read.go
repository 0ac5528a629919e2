package archive

import (
	"bytes"
	"cmp"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/feats"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/levels"
	"github.com/snake/snake/storage/internal/ownmaps"
)

// The limits of an import. Some 100,000 games fit.
const (
	MaxBytes         = 64 << 20
	maxUnpackedBytes = 128 << 20
	maxFiles         = 200_000
	maxReplays       = 20_000
	maxMaps          = 5_000
	// maxWrappers is how often an export may have been put in another zip file.
	maxWrappers = 3
)

// Read checks all of an export. Files are known by their names and contents,
// not by their folders. Any of Snake's that cannot be taken is an error.
func Read(r io.Reader, meter *progress.Meter) (*Contents, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	members, err := openAll(data, maxWrappers, new(uint64(maxUnpackedBytes)))
	if err != nil {
		return nil, err
	}
	if err := checkMembers(members); err != nil {
		return nil, err
	}
	c := &Contents{History: journal.History{}, Levels: levels.Best{}}
	for n, m := range members {
		if err := cmp.Or(c.add(m), meter.Advance(n, len(members))); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// openAll returns a zip file's members, with those of any zip files among them
// in their place. budget is how many more bytes may be unpacked.
func openAll(data []byte, wrappers int, budget *uint64) ([]member, error) {
	members, err := openZip(data)
	if err != nil {
		return nil, err
	}
	var all []member
	for _, m := range members {
		if m.UncompressedSize64 > *budget {
			return nil, ErrTooLarge
		}
		*budget -= m.UncompressedSize64
		if m.extension() != Extension && m.extension() != ".zip" || wrappers == 0 {
			all = append(all, m)
			continue
		}
		if data, err = m.unpack(maxUnpackedBytes); err != nil {
			return nil, err
		}
		inner, err := openAll(data, wrappers-1, budget)
		if err != nil {
			return nil, err
		}
		all = append(all, inner...)
	}
	return all, nil
}

// checkMembers refuses anything but one export, of a known version and within the limits.
func checkMembers(members []member) error {
	var manifests []member
	count := map[string]int{}
	for _, m := range members {
		if count[m.extension()]++; m.lowerBase == ManifestFile {
			manifests = append(manifests, m)
		}
	}
	switch {
	case len(manifests) == 0 && slices.ContainsFunc(members, member.isEntry):
		return ErrNoManifest
	case len(manifests) == 0:
		return ErrNotExport
	case len(manifests) > 1 || count[Extension] > 0:
		return ErrSeveral
	case len(members) > maxFiles || count[replay.Extension] > maxReplays || count[mapfile.Extension] > maxMaps:
		return ErrTooLarge
	}
	data, err := manifests[0].unpack(replay.MaxBytes)
	if err != nil {
		return err
	}
	_, err = manifestFormat.Decode(data)
	return manifests[0].fault(err)
}

// isEntry reports whether a member's place or name says that it belongs to a journal.
func (m member) isEntry() bool {
	folder := strings.ToLower(path.Base(path.Dir(m.path)))
	kind, _, _ := strings.Cut(m.lowerBase, "_")
	return m.extension() == document.Extension && (folder == journal.Folder || folder == journal.VisibilityFolder ||
		slices.Contains([]string{"game", "rename", "cleared", "visibility"}, kind))
}

func (c *Contents) add(m member) error {
	var take func(member, []byte) error
	switch m.extension() {
	case document.Extension:
		take = c.addDocument
	case replay.Extension:
		take = c.addReplay
	case mapfile.Extension:
		take = c.addMap
	default:
		c.Unrelated = append(c.Unrelated, printable(m.path))
		return nil
	}
	data, err := m.unpack(replay.MaxBytes)
	if err != nil {
		return err
	}
	return m.fault(take(m, data))
}

func (c *Contents) addDocument(m member, data []byte) error {
	switch {
	case m.lowerBase == ManifestFile:
		return nil
	case m.lowerBase == OptionsFile && c.Options == nil:
		c.Options = data
		return nil
	case m.lowerBase == feats.File:
		stored, err := feats.Format.Decode(data)
		c.Feats = c.Feats.Merged(stored.Progress)
		return err
	case strings.HasPrefix(m.lowerBase, levels.FilePrefix):
		r, err := levels.Format.Decode(data)
		if err == nil {
			c.Levels.Add(r)
		}
		return err
	}
	e, err := journal.Format.Decode(data)
	switch {
	case err == nil:
		c.History.Add(e)
		return e.At().ValidateImported()
	case m.isEntry() || document.IsNewer(err):
		return err
	case bytes.Contains(data, []byte(`"crc32"`)):
		return ErrStray
	}
	c.Unrelated = append(c.Unrelated, printable(m.path))
	return nil
}

func (c *Contents) addReplay(_ member, data []byte) error {
	r, err := replay.Decode(data)
	switch {
	case err != nil:
		return err
	case r.Ended():
		c.Replays = append(c.Replays, r)
	default:
		c.Saves = append(c.Saves, r)
	}
	return nil
}

func (c *Contents) addMap(m member, data []byte) error {
	id, named := document.IDInName(m.path)
	if !named && !ownmaps.HasHeader(data) {
		return ErrStray
	}
	stored, err := ownmaps.Decode(data)
	if err == nil {
		c.Maps = append(c.Maps, Map{id, stored})
	}
	return err
}
