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

// A pipeline parses the parts of a dump on all processors, and hands their
// objects to the sink in order. A bad part is a gap, and hides none after it.
type pipeline struct {
	sink     Sink
	jobs     chan func()
	underWay []chan part
	gaps     []string
	dump
}

// A dump is the file that is being read.
type dump struct {
	name     string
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

// startPipeline starts workers that run until jobs is closed. They are reused,
// because a new goroutine for each part would have to grow its stack each time.
func startPipeline(sink Sink) *pipeline {
	p := &pipeline{sink: sink, jobs: make(chan func(), maxUnderWay)}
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
			object = withKubernetesTimes(object)
			parsed.objects, parsed.adds = append(parsed.objects, object), append(parsed.adds, p.sink.prepare(object))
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
		p.gap(p.name, err)
	}
}

func (p *pipeline) finish() {
	for len(p.underWay) > 0 {
		p.finishOldest()
	}
	if p.problems > maxProblems {
		p.gap(p.name, fmt.Errorf("has %d more problems", p.problems-maxProblems))
	}
}

func (p *pipeline) gap(name string, err error) {
	if err != nil {
		p.gaps = append(p.gaps, fmt.Sprintf("%s: %v", name, err))
	}
}
