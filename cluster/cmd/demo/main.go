// Command demo shows the provider healing a stuck PluginInstallation and rotating
// a token, on a local control plane and a simulated grafana.com. With --sandbox it
// leaves that set-up running instead. Run it from the repository's root, through make.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

// exitInterrupted is the shell's convention for a program ended by Ctrl-C.
const exitInterrupted = 130

func main() {
	sandbox := flag.Bool("sandbox", false, "keep the control plane, the simulator and the provider running until Ctrl-C")
	control := flag.String("control", "", "send the arguments as a command to the sandbox at this address")
	flag.Parse()
	if *control != "" {
		answer, err := sendControl(context.Background(), *control, flag.Args())
		if fmt.Print(answer); err != nil {
			fmt.Fprintln(os.Stderr, "sandbox:", err)
			os.Exit(1)
		}
		return
	}

	play := playDemo
	if *sandbox {
		play = playSandbox
	}
	switch err := run(play); {
	case errors.Is(err, context.Canceled):
		os.Exit(exitInterrupted)
	case err != nil:
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(play func(context.Context, *stage) error) error {
	// The signals stay caught until the end, so that a second Ctrl-C cannot cut
	// the clean-up short. SIGPIPE is what `make demo | head` sends.
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer release()

	fmt.Println("Starting etcd, kube-apiserver and a simulated grafana.com on loopback.")
	s, err := newStage()
	if err != nil {
		return err
	}
	if err = s.configure(ctx); err == nil {
		err = play(ctx, s)
	}
	if closeErr := s.close(); closeErr != nil {
		fmt.Fprintln(os.Stderr, "demo: while cleaning up:", closeErr)
	}
	if err != nil && ctx.Err() != nil {
		return context.Canceled
	}
	return err
}
