package cloudsim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	maxPageSize  = 500
	tinyPageSize = 1
	cursorPrefix = "after-"
)

type cursorPage[V any] struct {
	Items    []V `json:"items"`
	Metadata struct {
		Pagination struct {
			PageSize   int     `json:"pageSize"`
			PageCursor string  `json:"pageCursor"`
			NextPage   *string `json:"nextPage"`
		} `json:"pagination"`
	} `json:"metadata"`
}

// A serial numbers records in order of creation. A cursor holds one, so that
// deleting between pages skips nothing.
type serial int

func (s serial) position() int { return int(s) }

func pageByCursor[T interface{ position() int }, V any](c *Cloud, in call, records []T, view func(T) V) reply {
	size, err := in.positiveParameter("pageSize", maxPageSize)
	if err != nil || size > maxPageSize {
		return failure(invalidArgument("Invalid pageSize"))
	}
	size = c.pageSize(size)
	cursor := in.query.Get("pageCursor")
	if cursor != "" {
		number, ours := strings.CutPrefix(cursor, cursorPrefix)
		after, err := strconv.Atoi(number)
		if !ours || err != nil {
			return failure(invalidArgument("Invalid pageCursor"))
		}
		records = slices.DeleteFunc(slices.Clone(records), func(record T) bool { return record.position() <= after })
	}
	var page cursorPage[V]
	pagination := &page.Metadata.Pagination
	pagination.PageSize, pagination.PageCursor = size, cursor
	if len(records) > size {
		records = records[:size]
		// As in the documentation, the link has neither the region nor the filters.
		pagination.NextPage = new(fmt.Sprintf("%s?pageCursor=%s%d", in.route.pattern, cursorPrefix, records[size-1].position()))
	}
	page.Items = spellList(c.spelling, records, view)
	return success(page)
}

// numberedPage counts pages from 1.
func numberedPage[T any](records []T, page, size int) []T {
	return records[min((page-1)*size, len(records)):min(page*size, len(records))]
}

func (c *Cloud) pageSize(requested int) int {
	if c.options.Assumptions.TinyPages {
		return tinyPageSize
	}
	return requested
}

func (in call) positiveParameter(name string, fallback int) (int, *apiError) {
	text := in.query.Get(name)
	if text == "" {
		return fallback, nil
	}
	number, err := strconv.ParseInt(text, 10, 32)
	if err != nil || number < 1 {
		return 0, invalidArgument("Invalid " + name)
	}
	return int(number), nil
}

// admits says whether a value passes the query's filter of this name, if any.
func (in call) admits(filter, value string) bool {
	wanted := in.query.Get(filter)
	return wanted == "" || wanted == value
}
