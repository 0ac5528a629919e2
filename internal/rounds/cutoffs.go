package rounds

import "github.com/snake/snake/engine"

// CutOff says that one snake made another crash.
type CutOff struct {
	By, Victim int
	// Mutual is set if Victim did the same to By.
	Mutual bool
}

// CutOffs lists who has cut off whom since an earlier position of the same
// round, or if that is nil since its start. Each pair comes once.
func CutOffs(game, since *engine.Game) (list []CutOff) {
	did := func(by, victim int) bool {
		if since == nil {
			return game.CutOffs(by, victim) > 0
		}
		return game.CutOffs(by, victim) > since.CutOffs(by, victim)
	}
	for by := range game.Rules().Snakes {
		for victim := range game.Rules().Snakes {
			if did(by, victim) && (by < victim || !did(victim, by)) {
				list = append(list, CutOff{By: by, Victim: victim, Mutual: did(victim, by)})
			}
		}
	}
	return list
}
