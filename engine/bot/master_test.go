package bot_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

// BenchmarkMaster plays 200 games against Ruthless, sides swapped. A draw is
// no win, and the time of a turn includes the step and Ruthless's turn.
func BenchmarkMaster(b *testing.B) {
	const games = 200
	for _, side := range []int{11, 20} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			var wins, steps int
			for b.Loop() {
				wins, steps = duels(b, arena(b, maps.Open, side, 2), bot.Master, games)
			}
			b.ReportMetric(100*float64(wins)/games, "%won")
			b.ReportMetric(float64(b.Elapsed())/float64(time.Millisecond)/float64(b.N*steps), "ms/turn")
		})
	}
}

func TestMasterBeatsRuthless(t *testing.T) {
	const games = 8
	setup := arena(t, maps.Open, 8, 2)
	setup.Rules.Apples = 3
	if wins, _ := duels(t, setup, bot.Master, games); wins < games*3/4 {
		t.Errorf("it won %d of %d", wins, games)
	}
}

func TestMasterPlaysUnderEveryTwistWithoutAllocatingOrChangingTheGame(t *testing.T) {
	for _, twist := range engine.AllTwists() {
		snakes := 3
		if twist.Solo() {
			snakes = 1
		}
		setup := arena(t, maps.Open, 12, snakes)
		setup.Rules.Twists = engine.TwistsOf(twist)
		game, master := enginetest.New(t, setup), bot.NewRival(bot.Master, 1)
		all := drive([]bot.Bot{master, bot.NewRival(bot.Sharp, 2), bot.NewRival(bot.Gentle, 3)}[:snakes]...)
		enginetest.Play(game, all, 20)
		before := game.Hash()
		allocations := testing.AllocsPerRun(2, func() { master.Turn(game, 0) })
		if allocations != 0 || game.Hash() != before || !game.Snake(0).Alive() {
			t.Errorf("under %v: %v allocations, and %+v", twist, allocations, game.Snake(0))
		}
	}
}
