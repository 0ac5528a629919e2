package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/journey"
)

func newJourneyCommand() *cobra.Command {
	return group("journey", "Verify the journey's levels, or write one's proof", newJourneyVerifyCommand(), newProofCommand())
}

func newJourneyVerifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "verify",
		Short: "Check that each level's proof earns three stars",
		Args:  operands(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			var failures []error
			for _, level := range journey.Levels() {
				if _, err := level.Verify(); err != nil {
					failures = append(failures, fmt.Errorf("level %d: %w", level.Number, err))
				}
			}
			if err := errors.Join(failures...); err != nil {
				return err
			}
			return report(cmd, verifiedJourney{journey.LevelCount})
		},
	}
}

type verifiedJourney struct {
	Levels int `json:"levels"`
}

func (v verifiedJourney) String() string {
	return "Verified " + counted(v.Levels, "level") + ": each proof earns three stars."
}

func newProofCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "proof N OUT",
		Short: "Write the replay that earns three stars in level N",
		Args:  operands(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			number, _ := strconv.Atoi(args[0])
			level, ok := journey.LevelAt(number)
			if !ok {
				return usagef("there is no level %q: choose from 1 to %d", args[0], journey.LevelCount)
			}
			proof, err := level.Proof()
			if err != nil {
				return err
			}
			if err := checkOutput("", args[1]); err != nil {
				return err
			}
			if err := writeFile(args[1], proof.Encode()); err != nil {
				return err
			}
			return report(cmd, writtenProof{Level: number, Steps: proof.Steps(), File: args[1]})
		},
	}
}

type writtenProof struct {
	Level int    `json:"level"`
	Steps int    `json:"steps"`
	File  string `json:"file"`
}

func (p writtenProof) String() string {
	return fmt.Sprintf("Wrote %s: level %d in %s.", p.File, p.Level, counted(p.Steps, "step"))
}
