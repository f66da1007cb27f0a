package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// This file looks inside a workbook for what the xlsx library hides or lacks: it takes
// a tab that is cut short for a whole one, tells nothing of formulas or merged cells as it
// streams rows, and refuses the long names that some programs give tabs.

const (
	maxUnpackedBytes = 32 << 20
	// maxElements bounds the work of reading a workbook, whose XML packs very small.
	maxElements = 600_000

	workbookPart = "xl/workbook.xml"
)

type archive struct {
	tabs    []tab
	renamed []byte // the workbook, with each tab's alias for its name
}

type tab struct {
	name, alias   string
	hidden, empty bool
	content       []byte
}

// openArchive lists a workbook's tabs. It refuses what is no workbook, and a zip bomb.
func openArchive(file []byte) (*archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, damaged(err)
	}
	parts, err := unpack(reader)
	if err != nil {
		return nil, err
	}
	if parts[workbookPart] == nil {
		return nil, errors.New("this archive is no xlsx workbook: save the sheet as xlsx or CSV")
	}
	a := &archive{}
	if a.tabs, err = listTabs(parts); err != nil {
		return nil, err
	}
	a.renamed, err = renameTabs(reader, parts[workbookPart])
	return a, err
}

// unpack returns the XML parts by their names in lower case.
func unpack(reader *zip.Reader) (map[string][]byte, error) {
	left := uint64(maxUnpackedBytes)
	for _, part := range reader.File {
		if part.UncompressedSize64 > left {
			return nil, fmt.Errorf("the workbook unpacks to over the limit of %d MB", maxUnpackedBytes>>20)
		}
		left -= part.UncompressedSize64
	}
	parts, elements := map[string][]byte{}, 0
	for _, part := range reader.File {
		from, err := part.Open()
		if err != nil {
			return nil, damaged(err)
		}
		content, err := io.ReadAll(from) // no longer than it says it is
		if err = errors.Join(err, from.Close()); err != nil {
			return nil, damaged(fmt.Errorf("%.60q: %w", part.Name, err))
		}
		if !bytes.HasPrefix(bytes.TrimLeft(content, "\ufeff \r\n\t"), []byte("<")) {
			continue
		}
		parts[partName(part.Name)] = content
		if elements += bytes.Count(content, []byte("<")) - bytes.Count(content, []byte("</")); elements > maxElements {
			return nil, fmt.Errorf("the workbook is over the limit of about %d cells: save the cards' sheet alone", maxElements/2)
		}
	}
	return parts, nil
}

func partName(name string) string { return strings.ToLower(strings.ReplaceAll(name, `\`, "/")) }

func listTabs(parts map[string][]byte) ([]tab, error) {
	var workbook struct {
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			ID    string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := errors.Join(xml.Unmarshal(parts[workbookPart], &workbook), xml.Unmarshal(parts["xl/_rels/workbook.xml.rels"], &links)); err != nil {
		return nil, damaged(err)
	}
	if len(workbook.Sheets) > MaxSheets {
		return nil, fmt.Errorf("the workbook is over the limit of %d sheets", MaxSheets)
	}
	targets := map[string]string{}
	for _, link := range links.All {
		if !strings.HasPrefix(link.Target, "/") {
			link.Target = "/xl/" + link.Target
		}
		targets[link.ID] = partName(path.Clean(link.Target)[1:])
	}
	var tabs []tab
	var taken []string
	for i, s := range workbook.Sheets {
		target := targets[s.ID]
		switch {
		case parts[target] == nil || slices.Contains(taken, target):
			return nil, damaged(fmt.Sprintf("the tab %.40q is missing", s.Name))
		case !strings.Contains(target, "chartsheets/"):
			content := parts[target]
			empty := !bytes.Contains(content, []byte("v>")) && !bytes.Contains(content, []byte("is>"))
			tabs = append(tabs, tab{s.Name, alias(i), s.State != "" && s.State != "visible", empty, content})
		}
		taken = append(taken, target)
	}
	return tabs, nil
}

func alias(tab int) string { return "Tab" + strconv.Itoa(tab) }

var tabName = regexp.MustCompile(`(<(?:\w+:)?sheet\s(?:[^>]*?\s)?name\s*=\s*)(?:"[^"]*"|'[^']*')`)

func renameTabs(reader *zip.Reader, workbook []byte) ([]byte, error) {
	count := -1
	workbook = tabName.ReplaceAllFunc(workbook, func(element []byte) []byte {
		count++
		return tabName.ReplaceAll(element, []byte(`${1}"`+alias(count)+`"`))
	})
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	for _, part := range reader.File {
		if partName(part.Name) != workbookPart {
			if err := writer.Copy(part); err != nil {
				return nil, damaged(err)
			}
		}
	}
	part, err := writer.CreateHeader(&zip.FileHeader{Name: workbookPart})
	if err == nil {
		_, err = part.Write(workbook)
	}
	err = errors.Join(err, writer.Close())
	return file.Bytes(), err
}

// tabDetails are what a tab holds beside its cells' values.
type tabDetails struct {
	hidden   map[int]bool // by row
	sums     map[int]bool // the rows with a formula that adds up rows above
	filtered bool
	merged   []area
	faulty   []faultyCell
	formulas int
}

// An area is the first column of a merged range, from 0, and its rows, from 1.
type area struct{ left, top, bottom int }

// A faultyCell has an error for its value, or a formula and no value.
type faultyCell struct {
	name, value string
	row         int
}

// scanTab reads a tab's XML to its end, which also proves that it is whole.
func scanTab(content []byte) (*tabDetails, error) {
	details := &tabDetails{hidden: map[int]bool{}, sums: map[int]bool{}}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	var cell faultyCell
	row, depth, kind, formula, inside := 0, 0, "", false, ""
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && depth == 0 {
			return details, nil
		} else if err != nil {
			return nil, damaged(fmt.Sprintf("its cells break off after row %d", row))
		}
		switch element := token.(type) {
		case xml.StartElement:
			depth++
			switch inside = element.Name.Local; inside {
			case "row":
				number, _ := strconv.Atoi(attribute(element, "r"))
				if row = max(number, row+1); row > excelize.TotalRows {
					return nil, damaged("it has too many rows")
				}
				if hidden, _ := strconv.ParseBool(attribute(element, "hidden")); hidden {
					details.hidden[row] = true
				}
			case "c":
				cell, kind, formula = faultyCell{name: attribute(element, "r"), row: row}, attribute(element, "t"), false
			case "f":
				formula = true
			case "filterColumn":
				details.filtered = true
			case "mergeCell":
				details.addMerged(attribute(element, "ref"))
			}
		case xml.CharData:
			if inside == "v" {
				cell.value = string(element)
			} else if inside == "f" && sumsRowsAbove(element, row) {
				details.sums[row] = true
			}
		case xml.EndElement:
			if depth, inside = depth-1, ""; element.Name.Local != "c" {
				break
			}
			if formula {
				details.formulas++
			}
			if kind == "e" || formula && cell.value == "" && kind != "str" && kind != "inlineStr" {
				details.faulty = append(details.faulty, cell)
			}
		}
	}
}

var sumFormula = regexp.MustCompile(`^(?:SUM|SUMPRODUCT|SUBTOTAL|AVERAGE|COUNTA?)\((?:\d+,)?\$?[A-Z]+\$?(\d+):\$?[A-Z]+\$?(\d+)`)

func sumsRowsAbove(formula []byte, row int) bool {
	match := sumFormula.FindSubmatch(formula)
	if match == nil {
		return false
	}
	last, _ := strconv.Atoi(string(match[2]))
	return last < row && !bytes.Equal(match[1], match[2])
}

func (d *tabDetails) addMerged(ref string) {
	from, to, _ := strings.Cut(ref, ":")
	left, top, err := excelize.CellNameToCoordinates(from)
	if _, bottom, err2 := excelize.CellNameToCoordinates(to); err == nil && err2 == nil {
		d.merged = append(d.merged, area{left - 1, top, bottom})
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
