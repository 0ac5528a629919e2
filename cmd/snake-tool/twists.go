package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/engine"
)

func newTwistsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "twists",
		Short: "List the twists that --twists takes",
		Args:  operands(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return report(cmd, twistList{engine.TwistsOf(engine.AllTwists()...).Names()})
		},
	}
}

type twistList struct {
	Twists []string `json:"twists"`
}

func (l twistList) String() string { return strings.Join(l.Twists, "\n") }
