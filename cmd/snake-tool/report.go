package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/terminal"
)

const jsonFlag = "json"

// report prints a command's result: its String for people, or its fields with --json.
func report(cmd *cobra.Command, result fmt.Stringer) error {
	asJSON, err := cmd.Flags().GetBool(jsonFlag)
	if err != nil {
		return err
	}
	text := result.String()
	if asJSON {
		data, err := json.Marshal(result)
		if err != nil {
			return err
		}
		text = string(data)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), terminal.Lines(text))
	return err
}

// counted returns "1 step" or "2 steps".
func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}
