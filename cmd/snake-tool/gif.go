package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/replaygif"
	"github.com/snake/snake/internal/terminal"
	"github.com/snake/snake/internal/userfile"
)

func newGIFCommand() *cobra.Command {
	var theme string
	cmd := &cobra.Command{
		Use:   "gif FILE OUT",
		Short: "Save a replay as an animated GIF, sped up if it is long",
		Args:  operands(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			chosen := paint.ThemeByID(paint.ThemeID(strings.ToLower(theme)))
			if !strings.EqualFold(string(chosen.ID), theme) {
				return usagef("unknown theme %q: choose from %s", theme, themeNames())
			}
			return saveGIF(cmd, args[0], args[1], paint.NewStyle(chosen, chosen.Skin))
		},
	}
	cmd.Flags().StringVar(&theme, "theme", string(paint.DefaultStyle().Theme.ID), "the colors, by `NAME`: "+themeNames())
	return cmd
}

func themeNames() string {
	var names []string
	for _, theme := range paint.Themes() {
		names = append(names, string(theme.ID))
	}
	return strings.Join(names, ", ")
}

func saveGIF(cmd *cobra.Command, input, output string, style paint.Style) error {
	recorded, err := userfile.Read(input, replay.Read)
	if err != nil {
		return err
	}
	if err := checkOutput(input, output); err != nil {
		return err
	}
	const barLength = 1000
	bar := newProgress(cmd, "Painting", barLength)
	rendered, err := replaygif.Render(cmd.Context(), recorded, replaygif.Options{
		Style:    style,
		Progress: func(share float64) { bar.set(int(share * barLength)) },
	})
	bar.close()
	if err != nil {
		return userfile.Error(input, err)
	}
	if err := writeFile(output, rendered.GIF); err != nil {
		return err
	}
	return report(cmd, gifSummary{output, rendered.Size.X, rendered.Size.Y, rendered.Frames, len(rendered.GIF), rendered.Duration.Seconds(), rendered.Speedup})
}

type gifSummary struct {
	File    string  `json:"file"`
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Frames  int     `json:"frames"`
	Bytes   int     `json:"bytes"`
	Seconds float64 `json:"seconds"`
	Speedup int     `json:"speedup"`
}

func (s gifSummary) String() string {
	text := fmt.Sprintf("Wrote %s: %dx%d, %s, %.1f s, %d KB.",
		terminal.Line(s.File), s.Width, s.Height, counted(s.Frames, "frame"), s.Seconds, s.Bytes>>10)
	if s.Speedup > 1 {
		text += fmt.Sprintf("\nThe game is long, so it plays %d times as fast.", s.Speedup)
	}
	return text
}
