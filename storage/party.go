package storage

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/rounds"
)

// Party is what is remembered of matches on this device, besides their game.
type Party struct {
	// ToWin is how many rounds win a match, or 0 for the default.
	ToWin   int
	Players [engine.MaxSnakes]LocalPlayer
}

// LocalPlayer is one of the people at this device. What is empty has a default.
type LocalPlayer struct {
	Name  string
	Color ColorID
}

func (p Party) normalized() Party {
	if !slices.Contains(rounds.Lengths(), p.ToWin) {
		p.ToWin = 0
	}
	for n := range p.Players {
		p.Players[n].Name = CleanName(p.Players[n].Name)
	}
	return p
}

// storedParty is the stored form of [Party].
type storedParty struct {
	ToWin  int                       `json:"to_win"`
	Names  [engine.MaxSnakes]string  `json:"names"`
	Colors [engine.MaxSnakes]ColorID `json:"colors"`
}

func (p Party) stored() storedParty {
	stored := storedParty{ToWin: p.ToWin}
	for n, player := range p.Players {
		stored.Names[n], stored.Colors[n] = player.Name, player.Color
	}
	return stored
}

func (s storedParty) party() Party {
	party := Party{ToWin: s.ToWin}
	for n := range party.Players {
		party.Players[n] = LocalPlayer{s.Names[n], s.Colors[n]}
	}
	return party
}
