package engine

var bricks = hooks{peril: fatal(BrickItem, HitBrick), restock: layBricks}

// layBricks lays one for each odd apple: the first, the third, and so on.
func layBricks(g *Game) {
	for range (g.eaten+1)/2 - (g.eatenBefore+1)/2 {
		if at := g.plant(BrickItem); at != nowhere {
			// A brick closes the twin's cell too, which had better show.
			g.put(g.layout.counterpart(at), item{kind: BrickItem})
		}
	}
}
