package source

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	"sigs.k8s.io/yaml"
)

var (
	documentMarker = regexp.MustCompile(`^(---|\.\.\.)(\s|$)`)
	itemsKey       = regexp.MustCompile(`^items:\s*(#.*)?$`)
	mergeKey       = regexp.MustCompile(`<<: +[*[]`)
	kindKey        = regexp.MustCompile(`(?m)^(  )?kind:`)
	// kubectlLine is a warning, an error or a log line on kubectl's standard error.
	kubectlLine = regexp.MustCompile(`^(\x1b\[[\d;]*m)?(Warning:|error:|Error from server|[WEI]\d{4} \d\d:)`)
)

// A yamlSplitter cuts a List into its items by their indentation, and leaves
// the parsing to the library. Parsed whole, a List takes some 25 times its size.
type yamlSplitter struct {
	parts *pipeline
	// line is the number of the last line that was read.
	line int
	// rest is the document without its items.
	rest, item bytes.Buffer
	// dash is the column of the items' dashes, or -1 before the first.
	dash              int
	inItems, hadItems bool
	// inFlowItems is true between the first and the last item of a List in kubectl's KYAML.
	inFlowItems bool
}

func readYAML(text io.Reader, parts *pipeline) error {
	lines, s := bufio.NewScanner(text), &yamlSplitter{parts: parts}
	lines.Buffer(nil, MaxObjectBytes)
	lines.Split(scanYAMLLines)
	var err error
	for err == nil && lines.Scan() {
		s.line++
		err = s.take(lines.Bytes())
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errObjectTooLarge
	} else if lines.Err() != nil {
		return lines.Err()
	} else if err == nil {
		err = s.endDocument()
	}
	return atLine(s.line, err)
}

// scanYAMLLines ends a line at a lone carriage return too, as YAML does. The
// parser would otherwise get several documents at once, and read only the first.
func scanYAMLLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

func (s *yamlSplitter) take(line []byte) error {
	content := bytes.TrimLeft(line, " ")
	column := len(line) - len(content)
	switch {
	case column == 0 && documentMarker.Match(line):
		return errors.Join(s.endDocument(), appendLine(&s.rest, line[3:]))
	case column == 0 && kubectlLine.Match(line):
		return errors.New(`holds a warning or an error from kubectl: save the dump again, without "2>&1"`)
	case s.inFlowItems || string(line) == flowItemsStart:
		return s.takeFlow(line)
	}
	isBlank, isDash := len(bytes.TrimSpace(content)) == 0 || content[0] == '#', bytes.HasPrefix(content, []byte("-"))
	switch {
	case s.inItems && isDash && (s.dash < 0 || column == s.dash):
		s.dash = column
		s.flush(&s.item)
		return appendLine(&s.item, line)
	case s.inItems && (isBlank || column > 0):
		return appendLine(&s.item, line)
	case column == 0 && itemsKey.Match(line):
		s.inItems, s.hadItems, s.dash = true, true, -1
		s.flush(&s.item)
		return nil
	default:
		s.inItems = false
		return appendLine(&s.rest, line)
	}
}

// KYAML puts these lines around and between the items of a List.
const flowItemsStart, flowItemsNext, flowItemsEnd = "  items: [{", "  }, {", "  }],"

func (s *yamlSplitter) takeFlow(line []byte) error {
	switch string(line) {
	case flowItemsStart:
	case flowItemsNext, flowItemsEnd:
		s.item.WriteString("}]")
		s.flush(&s.item)
	default:
		return appendLine(&s.item, line)
	}
	if s.inFlowItems, s.hadItems = string(line) != flowItemsEnd, true; s.inFlowItems {
		s.item.WriteString("[{\n")
	}
	return nil
}

func appendLine(to *bytes.Buffer, line []byte) error {
	if to.Len()+len(line) > MaxObjectBytes {
		return errObjectTooLarge
	}
	to.Write(line)
	return to.WriteByte('\n')
}

func (s *yamlSplitter) endDocument() error {
	if s.inFlowItems {
		return errCutOff
	}
	// kubectl writes the kind last, and YAML that is cut off at a line's end is still valid.
	if s.flush(&s.item); s.hadItems && !kindKey.Match(s.rest.Bytes()) {
		return errCutOff
	}
	s.inItems, s.hadItems = false, false
	s.flush(&s.rest)
	return nil
}

// flush hands the text on to be parsed, and empties it.
func (s *yamlSplitter) flush(buffer *bytes.Buffer) {
	if buffer.Len() == 0 {
		return
	}
	text, line := bytes.Clone(buffer.Bytes()), s.line
	buffer.Reset()
	s.parts.submit(func(found func([]byte)) error {
		// Strict, since dumps that were joined without "---" would otherwise hide all but the last.
		toJSON := yaml.YAMLToJSONStrict
		if bytes.Contains(text, []byte("<<")) && mergeKey.Match(text) {
			// The strict parser takes a key that overrides a merged one for a duplicate.
			toJSON = yaml.YAMLToJSON
		}
		document, err := toJSON(text)
		if err == nil {
			err = add(document, found)
		}
		return atLine(line, err)
	})
}

func atLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("in the YAML that ends at line %d: %w", line, err)
}
