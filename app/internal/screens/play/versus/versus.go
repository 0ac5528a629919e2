// Package versus directs a match between people and rivals on this device.
package versus

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/lineup"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play/internal/local"
	"github.com/snake/snake/app/internal/screens/play/internal/standings"
	"github.com/snake/snake/app/internal/screens/play/internal/twistintro"
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/rounds"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

type screen struct {
	*local.Game
	host   ui.Host
	store  local.Store
	route  route.VersusGame
	lineup *lineup.Lineup
	// party, the people's names and the seat of each set of keys hold for the whole match.
	party    storage.Party
	names    []msg.Text
	keySeats []int
	series   rounds.Series
	news     standings.News
}

// New returns the screen of a match, counting in its first round.
func New(host ui.Host, store local.Store, people *lineup.Lineup, to route.VersusGame) (ui.Screen, error) {
	s := &screen{host: host, store: store, route: to, lineup: people, party: store.Options().Party, series: rounds.Series{ToWin: to.ToWin}}
	s.names, s.keySeats = lineup.Names(s.party, to.People), people.KeySeats(to.People)
	s.Game = local.New(host, store, s, nil)
	if err := s.beginRound(); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *screen) beginRound() error {
	setup, meta := s.series.Next(s.route.Setup), local.NewMeta(replay.Versus)
	setup.Seed = s.store.DrawSeed()
	for _, name := range s.names {
		meta.Players = append(meta.Players, name.String())
	}
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		return err
	}
	config := match.Config{Recorder: recorder, Opening: match.Counting}
	if twistintro.Unmet(s.store, setup.Rules) != 0 {
		config.Opening = match.Paused
	}
	for n := s.route.People; n < setup.Rules.Snakes; n++ {
		config.Bots[n] = bot.NewRival(s.route.Strength, setup.Seed+uint64(n))
	}
	s.Notice().SetCaption(msg.Join(msg.PlayRound(msg.Number(s.series.Round())), stage.Describe(setup)))
	s.showPeople(true)
	s.Start(config, 0)
	return nil
}

// playOn begins the next round, or after the last a rematch.
func (s *screen) playOn() {
	if s.series.Decided() {
		s.series = rounds.Series{ToWin: s.route.ToWin}
	}
	if err := s.beginRound(); err != nil {
		s.host.Toast(explain.Error(err))
	}
}

// Follow implements [stage.Director].
func (s *screen) Follow(c match.Change) {
	s.store.SetPlaying(c.Phase.InPlay())
	if c.Stepped && c.Game.Tick() == 1 {
		s.showPeople(false)
	}
	switch {
	case c.First() && c.Phase == match.Paused:
		unmet := twistintro.Unmet(s.store, c.Game.Rules())
		s.Cards().Show(twistintro.Card(unmet, s.Style(), s.Match().Resume))
		twistintro.Meet(s.store, unmet)
	case c.Entered(match.Paused):
		s.Cards().Show(s.PauseCard([]*kit.Button{kit.NewButton(msg.PlayEndMatch(), s.host.Home)}))
	case c.Entered(match.Over):
		s.finishRound(c.Frame)
	}
	now := s.standings()
	s.news.Follow(now, c)
	s.Notice().SetBanner(stage.Banner{Title: s.news.Text()})
	s.Header().ShowStandings(c.Frame, now.Standings())
}

func (s *screen) standings() standings.Match {
	m := standings.Match{Game: s.Frame().Game, Style: s.Style(), Names: s.names, Wins: s.series.Wins(), Needed: s.series.Needed()}
	if s.route.People > 1 {
		m.You = standings.Nobody
	}
	return m
}

func (s *screen) finishRound(final match.Frame) {
	s.Finish()
	winner, _ := s.series.Finish(final.Game)
	result, next := s.standings().RoundCard(), msg.PlayNextRound()
	if s.series.Decided() {
		ended := s.standings()
		ended.Matches = s.lineup.CountMatch(s.party, final.Game.Rules(), s.route.People, winner)
		result, next = ended.MatchCard(winner), msg.PlayRematch()
		if rounds.TeamOf(final.Game.Rules(), winner)[0] < s.route.People {
			s.Celebrate(sounds.Win)
		}
	}
	result.Primary = kit.NewButton(next, s.playOn)
	result.Others = [][]*kit.Button{{
		ui.Link(s.host, msg.PlayReplay(), route.Watch{Replay: final.Replay, Style: new(s.Style())}),
		ui.Link(s.host, msg.PlayChangeGame(), route.VersusSetup),
		kit.NewButton(msg.PlayMenu(), s.host.Home),
	}}
	s.ShowResult(result)
}

// AskBeforeLeaving implements [ui.LeaveGuard], since a match is not saved.
func (s *screen) AskBeforeLeaving(leave func()) (ui.Question, bool) {
	return ui.Question{Title: msg.PlayEndMatchQuestion(), Text: msg.PlayRoundsNotKept(), Answers: []ui.Answer{
		{Label: msg.PlayKeepPlaying()}, {Label: msg.PlayEndMatch(), Do: leave},
	}}, s.series.AtStake()
}

// Handle implements [ui.Screen]. Esc pauses before it leaves.
func (s *screen) Handle(command input.Command) bool {
	s.CatchUp()
	phase := s.Frame().Phase
	switch {
	case s.seatNewPad(command.Pad), !phase.Stopped() && s.steer(command), s.isStray(command):
	case s.Pauses(command), command.Leaves() && !phase.Stopped():
		s.TogglePause()
	case command.Leaves():
		s.host.Home()
	case phase == match.Over && command.Verb == input.Restart:
		s.playOn()
	default:
		return s.Cards().Handle(command)
	}
	return true
}
