// Command baseline is the bare Fyne window that the game is measured against.
// It moves one rectangle, or with --still does nothing. Any key changes the
// rectangle's color.
package main

import (
	"flag"
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

func main() {
	still := flag.Bool("still", false, "do not move the rectangle")
	filled := flag.Bool("filled", false, "put a plain rectangle behind it that fills the window")
	labelled := flag.Bool("labelled", false, "add a line of text, which makes Fyne load its fonts")
	flag.String("log", "", "ignored; the rig passes it to every program")
	flag.String("listen", "", "ignored likewise")
	flag.Parse()

	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("io.github.snake.snake.baseline").NewWindow("Baseline")
	ink := color.NRGBA{G: 0xFF, A: 0xFF}
	box := canvas.NewRectangle(ink)
	box.Resize(fyne.NewSquareSize(30))
	window.SetPadded(false)
	backdrop := canvas.NewRectangle(color.Gray{Y: 0x20})
	backdrop.Hidden = !*filled
	content := container.NewStack(backdrop, container.NewWithoutLayout(box))
	if *labelled {
		content.Add(canvas.NewText("Baseline", color.White))
	}
	window.SetContent(content)
	window.Resize(fyne.NewSize(640, 720))
	window.Canvas().SetOnTypedKey(func(*fyne.KeyEvent) {
		ink.R = ^ink.R
		box.FillColor = ink
		box.Refresh()
	})
	if !*still {
		glide := fyne.NewAnimation(2*time.Second, func(done float32) { box.Move(fyne.NewPos(600*done, 300)) })
		glide.Curve, glide.RepeatCount = fyne.AnimationLinear, fyne.AnimationRepeatForever
		glide.Start()
	}
	window.ShowAndRun()
}
