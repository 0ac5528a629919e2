package storage

import (
	"os"
	"testing"
	"time"

	"github.com/snake/snake/storage/internal/seats"
)

var annsSeat = Seat{Links: []string{"http://10.0.0.1:7777/r/BCD234", "https://example.org/r/BCD234"}, Token: "secret"}

func claims(s *Store, link string) bool {
	_, ok := s.ClaimSeat(link)
	return ok
}

func TestASeatGoesToTheNextRunButNeverToASecondCopy(t *testing.T) {
	d := newDevice(t)
	first, second, third := d.open(), d.open(), d.open()
	first.KeepSeat(annsSeat)
	check(first.Flush())
	equal(t, "claimed while in use", claims(second, ""), false)
	check(first.Close())
	equal(t, "claimed for another server", claims(second, "https://example.com/r/BCD234"), false)
	got, _ := second.ClaimSeat(annsSeat.Links[1])
	equal(t, "the seat", got, annsSeat)
	equal(t, "claimed twice", claims(third, ""), false)
	second.DropSeat()
	check(second.Flush())
	equal(t, "files after leaving", len(d.contents(seats.Folder)), 0)
}

func TestOldAndDamagedSeatsGoWithoutAWord(t *testing.T) {
	d := newDevice(t)
	first := d.open()
	first.KeepSeat(annsSeat)
	check(first.Close())
	d.wait(15 * time.Minute)
	newer := `{"version":2}`
	d.write(seats.Folder+"/"+id(1).String()+".json", []byte("{"))
	d.write(seats.Folder+"/"+id(2).String()+".json", []byte(newer))
	next := d.open()
	equal(t, "claimed", claims(next, ""), false)
	check(next.Flush())
	equal(t, "files left, which is the newer one", len(d.contents(seats.Folder)), 1)
	d.wasTold()
}

func TestASeatOfVersion1Opens(t *testing.T) {
	got := must(seats.Format.Decode(must(os.ReadFile("testdata/seat-v1.json"))))
	equal(t, "the seat", got, seats.Seat{Seen: 1798236000, Links: annsSeat.Links, Token: annsSeat.Token})
}
