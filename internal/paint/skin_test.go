package paint

import (
	"fmt"
	"image"
	"slices"
	"testing"
)

// Options hold these names, and rooms send their places.
func TestLooksKeepTheirNamesAndPlaces(t *testing.T) {
	for got, want := range map[string]string{
		fmt.Sprint(Heads()):  "[round viper square cyclops robot cat bug ninja dragon king]",
		fmt.Sprint(Bodies()): "[smooth blocks beads stripes diamonds chevrons hearts scales bolts stars]",
		fmt.Sprint(Colors()): "[green blue orange pink yellow violet teal sand white olive slate black flame ice sunset aurora gold]",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, theme := range Themes() {
		for _, c := range theme.Colors() {
			if !slices.Contains(Colors(), c) {
				t.Errorf("%s has %s, which has no place", theme.ID, c)
			}
		}
	}
}

func TestNoTwoLooksAreDrawnAlike(t *testing.T) {
	for _, theme := range Themes() {
		var skins []Skin
		for _, head := range Heads() {
			skins = append(skins, Skin{Head: head})
		}
		for _, body := range Bodies()[1:] {
			skins = append(skins, Skin{Body: body})
		}
		for _, c := range theme.Colors()[1:] {
			skins = append(skins, Skin{Color: c})
		}
		seen := map[string]Skin{}
		for _, skin := range skins {
			picture := Sketch(104, 26, func(p *Pen) {
				if theme.Dotted {
					p.dots = dotsOf(image.Rect(0, 0, 26, 26))
				}
				p.SampleSnake(NewStyle(theme, skin).Snakes[0], 3, 0, theme)
			})
			if other, alike := seen[string(picture.Pix)]; alike {
				t.Errorf("%s: %v looks like %v", theme.ID, skin, other)
			}
			seen[string(picture.Pix)] = skin
		}
	}
}
