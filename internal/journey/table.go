package journey

import "github.com/snake/snake/internal/msg"

// levelTable is in the order of play, with a paragraph for each world.
var levelTable = [LevelCount]struct {
	id          string
	title, hint func() msg.Text
}{
	{"first-bite", msg.LevelFirstBite, msg.LevelhintEat},
	{"tulip", msg.LevelTulip, msg.LevelhintEdges},
	{"hedge", msg.LevelHedge, msg.LevelhintWrap},
	{"molehills", msg.LevelMolehills, msg.LevelhintPortal},
	{"snail", msg.LevelSnail, nil},
	{"high-noon", msg.LevelHighNoon, msg.LevelhintFaster},
	{"flowerpot", msg.LevelFlowerpot, msg.LevelhintLoop},
	{"picnic", msg.LevelPicnic, nil},

	{"heavy-lifting", msg.LevelHeavyLifting, nil},
	{"minecart", msg.LevelMinecart, nil},
	{"short-fuse", msg.LevelShortFuse, nil},
	{"cave-in", msg.LevelCaveIn, msg.LevelhintWalls},
	{"skeleton-key", msg.LevelSkeletonKey, nil},
	{"gold-seam", msg.LevelGoldSeam, nil},
	{"detonator", msg.LevelDetonator, nil},
	{"foreman", msg.LevelForeman, nil},

	{"adrift", msg.LevelAdrift, msg.LevelhintMeet},
	{"jellyfish", msg.LevelJellyfish, nil},
	{"anchor", msg.LevelAnchor, nil},
	{"tide-pool", msg.LevelTidePool, nil},
	{"breakers", msg.LevelBreakers, nil},
	{"fishbone", msg.LevelFishbone, nil},
	{"octopus", msg.LevelOctopus, nil},
	{"crab", msg.LevelCrab, nil},

	{"toadstools", msg.LevelToadstools, nil},
	{"fir-trees", msg.LevelFirTrees, nil},
	{"lean-times", msg.LevelLeanTimes, nil},
	{"moonrise", msg.LevelMoonrise, nil},
	{"fireflies", msg.LevelFireflies, nil},
	{"tracks", msg.LevelTracks, nil},
	{"cottage", msg.LevelCottage, nil},
	{"fox", msg.LevelFox, nil},

	{"pyramid", msg.LevelPyramid, nil},
	{"colonnade", msg.LevelColonnade, nil},
	{"hourglass", msg.LevelHourglass, nil},
	{"ruins", msg.LevelRuins, nil},
	{"amphora", msg.LevelAmphora, nil},
	{"meander", msg.LevelMeander, nil},
	{"scarab", msg.LevelScarab, nil},
	{"scales", msg.LevelScales, nil},

	{"lift-off", msg.LevelLiftOff, nil},
	{"docking", msg.LevelDocking, msg.LevelhintBays},
	{"satellite", msg.LevelSatellite, nil},
	{"comet", msg.LevelComet, nil},
	{"orbit", msg.LevelOrbit, nil},
	{"wormholes", msg.LevelWormholes, nil},
	{"galaxy", msg.LevelGalaxy, nil},
	{"mothership", msg.LevelMothership, nil},
}
