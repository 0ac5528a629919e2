package category_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/internal/category"
)

var keys = map[string]string{
	"arcade/cage/30x20/wrap/7/3":                      "arcade/cage/30x20/wrap/7/3",
	"Rush/open/20x20/solid/6/1":                       "rush/open/20x20/solid/0/1",
	"rush/open/20x20/solid/11/1":                      "speed 11 is out of range: choose from 0 to 10",
	"tetris/open/20x20/solid/2/1":                     `unknown mode "tetris": choose from classic, arcade, rush`,
	"classic/open/20x20/solid/2/one":                  "a category's speed and apples are numbers",
	"classic/open/20x20/solid/2/10/twists=zen,Bricks": "classic/open/20x20/solid/2/10/twists=bricks,zen",
	"classic/open/20x20/solid/2/3/twists=order":       "classic/open/20x20/solid/2/1/twists=order",
	"classic/open/20x20/solid/2/1/twists=flip,mines":  "the twists flip and mines do not mix: a snake could be made to wait beside a lit mine; flip mixes with all but mines",
	"classic/open":                                    category.ErrParts.Error(),
	"classic/open/20x20/solid/2":                      category.ErrParts.Error(),
	"classic/open/20x20/solid/2/1/x":                  category.ErrParts.Error(),
}

func TestParse(t *testing.T) {
	for key, want := range keys {
		c, err := category.Parse(strings.Split(key, "/"))
		got := strings.Join(category.Parts(c), "/")
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gave %s, not %s", key, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for key := range keys {
		f.Add(key)
	}
	f.Fuzz(func(t *testing.T, key string) {
		c, err := category.Parse(strings.Split(key, "/"))
		if err != nil {
			return
		}
		if again, err := category.Parse(category.Parts(c)); err != nil || again != c || c.Validate() != nil {
			t.Errorf("%+v was written and read again as %+v, %v", c, again, err)
		}
	})
}
