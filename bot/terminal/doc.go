// Package terminal is the bot without Discord: `try`, which runs the same
// commands and buttons at a prompt, and the commands that stand in for the
// judges' programs.
package terminal
