package source

import (
	"encoding/json"
	"fmt"
	"runtime"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	// maxUnderWay bounds the parts of a dump that are in memory at once.
	maxUnderWay = 8
	// maxProblems keeps a file that is no dump at all from filling the screen.
	maxProblems = 20
)

// A Preparer is a Sink that can do most of its work on several objects at once.
type Preparer interface {
	// Prepare is safe for concurrent use. Calling its result is the same as calling Add.
	Prepare(object []byte) (add func() error)
}

// A pipeline parses the parts of one dump on all processors, and hands their
// objects to the sink in order. A bad part is a gap, and hides none after it.
type pipeline struct {
	name     string
	sink     Sink
	jobs     chan func()
	underWay []chan part
	problems int
	// sawObject tells a dump from what a failed or mistaken kubectl leaves in a file.
	sawObject bool
}

// A part is the objects of a document or an item.
type part struct {
	objects [][]byte
	adds    []func() error
	err     error
}

// A parser passes each object that it finds to the function.
type parser func(found func(object []byte)) error

// startPipeline starts workers that run until finish is called. They are reused,
// because a new goroutine for each part would have to grow its stack each time.
func startPipeline(name string, sink Sink) *pipeline {
	p := &pipeline{name: name, sink: sink, jobs: make(chan func(), maxUnderWay)}
	for range min(runtime.GOMAXPROCS(0), maxUnderWay) {
		go func() {
			for job := range p.jobs {
				job()
			}
		}()
	}
	return p
}

func (p *pipeline) submit(parse parser) {
	if len(p.underWay) >= maxUnderWay {
		p.finishOldest()
	}
	done := make(chan part, 1)
	p.underWay = append(p.underWay, done)
	p.jobs <- func() {
		var parsed part
		parsed.err = parse(func(object []byte) {
			add := func() error { return p.sink.Add(object) }
			if preparer, ok := p.sink.(Preparer); ok {
				add = preparer.Prepare(object)
			}
			parsed.objects, parsed.adds = append(parsed.objects, object), append(parsed.adds, add)
		})
		done <- parsed
	}
}

func (p *pipeline) finishOldest() {
	parsed := <-p.underWay[0]
	p.underWay = p.underWay[1:]
	for i, add := range parsed.adds {
		var head metav1.TypeMeta
		p.sawObject = p.sawObject || json.Unmarshal(parsed.objects[i], &head) == nil && head.APIVersion != ""
		p.report(add())
	}
	p.report(parsed.err)
}

func (p *pipeline) report(err error) {
	if err == nil {
		return
	}
	if p.problems++; p.problems <= maxProblems {
		p.sink.Gap(fmt.Sprintf("%s: %v", p.name, err))
	}
}

func (p *pipeline) finish() {
	close(p.jobs)
	for len(p.underWay) > 0 {
		p.finishOldest()
	}
	if p.problems > maxProblems {
		p.sink.Gap(fmt.Sprintf("%s: has %d more problems", p.name, p.problems-maxProblems))
	}
}
