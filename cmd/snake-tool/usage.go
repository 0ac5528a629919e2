package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// usageError is a fault in the command line, as opposed to one in a file.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func flagError(cmd *cobra.Command, err error) error {
	return usagef("%w\n\nThe flags of %q are:\n%s", err, cmd.CommandPath(), strings.TrimRight(cmd.Flags().FlagUsages(), "\n"))
}

// operands demands exactly count arguments.
func operands(count int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < count:
			return usagef("an argument is missing: use %s", cmd.UseLine())
		case len(args) > count:
			return usagef("unexpected argument %q: use %s", args[count], cmd.UseLine())
		}
		return nil
	}
}

// group returns a command that only holds others. Left to itself, cobra would
// answer a mistyped one with help and a status of 0.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	var names []string
	for _, command := range commands {
		names = append(names, command.Name())
	}
	allowed := strings.Join(names, ", ")
	parent := &cobra.Command{
		Use: name, Short: short, Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) > 0:
				return usagef("unknown command %q: choose from %s", args[0], allowed)
			case cmd.HasParent():
				return usagef("%s needs a command: choose from %s", name, allowed)
			}
			return cmd.Help()
		},
	}
	parent.AddCommand(commands...)
	return parent
}
