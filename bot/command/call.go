package command

import (
	"strconv"
	"strings"
)

// A Call names an action and its arguments. It travels inside a button, a menu
// or a form, so that none of them relies on the bot's memory.
type Call struct {
	Action string
	Args   []uint64
}

const (
	callSeparator = ":"
	callBase      = 36 // keeps six arguments of 64 bits inside Discord's 100 characters
)

// NewCall returns the call of an action with the given arguments.
func NewCall(action string, args ...uint64) Call {
	return Call{Action: action, Args: args}
}

// String returns the form that ParseCall reads.
func (c Call) String() string {
	id := []byte(c.Action)
	for _, arg := range c.Args {
		id = strconv.AppendUint(append(id, callSeparator...), arg, callBase)
	}
	return string(id)
}

// ParseCall reads a call. Anything else gives the zero Call, which no action answers.
func ParseCall(id string) Call {
	parts := strings.Split(id, callSeparator)
	call := Call{Action: parts[0]}
	for _, part := range parts[1:] {
		arg, err := strconv.ParseUint(part, callBase, 64)
		if err != nil {
			return Call{}
		}
		call.Args = append(call.Args, arg)
	}
	return call
}

// Unpack copies the arguments out. It returns ErrOutdated unless there is
// exactly one for each destination.
func (c Call) Unpack(into ...*uint64) error {
	if len(into) != len(c.Args) {
		return ErrOutdated
	}
	for i, arg := range c.Args {
		*into[i] = arg
	}
	return nil
}
