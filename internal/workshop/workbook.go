package workshop

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	maxSheets = 100
	// maxElements bounds the work of reading a workbook, whose XML packs very small.
	maxElements = 600_000
)

// readWorkbook reads every visible sheet that has a header.
func (b *builder) readWorkbook(file []byte) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the workbook is damaged: %v", cause)
		}
	}()
	if err := checkArchive(file); err != nil {
		return err
	}
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes})
	if err != nil {
		return fmt.Errorf("the workbook is damaged: %w", err)
	}
	defer func() { _ = book.Close() }()
	names, found := book.GetSheetList(), false
	if len(names) > maxSheets {
		return fmt.Errorf("the workbook is over the limit of %d sheets", maxSheets)
	}
	for _, name := range names {
		if visible, _ := book.GetSheetVisible(name); !visible {
			b.note("The sheet %.40q is hidden, and is left out.", name)
			continue
		}
		s := &sheet{builder: b}
		if len(names) > 1 {
			s.prefix = fmt.Sprintf("sheet %.40q, ", name)
		}
		if err := s.readCells(book, name); err != nil {
			return err
		}
		if s.header == nil && s.rows > 0 {
			b.note("The sheet %.40q has no header with Name and Type, and is left out.", name)
		} else if s.header != nil && found {
			b.note("The cards of the sheet %.40q are added to those before.", name)
		}
		found = found || s.header != nil
	}
	if !found {
		return errNoHeader
	}
	return nil
}

func (s *sheet) readCells(book *excelize.File, name string) error {
	rows, err := book.Rows(name)
	if err != nil {
		return fmt.Errorf("the sheet %.40q is damaged: %w", name, err)
	}
	defer func() { _ = rows.Close() }()
	for number := 1; rows.Next() && !s.givenUp(); number++ {
		if number > excelize.TotalRows {
			return fmt.Errorf("the sheet %.40q is damaged: it has too many rows", name)
		}
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return fmt.Errorf("%s is damaged: %w", s.place(row{number: number}), err)
		}
		for i := range cells {
			cells[i] = strings.ReplaceAll(cells[i], "\r\n", "\n")
		}
		if err := s.read(row{number, cells}); err != nil {
			return err
		}
	}
	return rows.Error()
}

// checkArchive refuses what is no workbook, and a zip bomb, before it is opened.
func checkArchive(file []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return fmt.Errorf("the workbook is damaged: %w", err)
	}
	left := uint64(maxUnpackedBytes)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return fmt.Errorf("the workbook unpacks to over the limit of %d MB", maxUnpackedBytes>>20)
		}
		left -= part.UncompressedSize64
	}
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasPrefix(part.Name, "xl/") }) {
		return errors.New("this archive is no xlsx workbook: save the sheet as xlsx or CSV")
	}
	elements := 0
	for _, part := range archive.File {
		if elements += countElements(part); elements > maxElements {
			return fmt.Errorf("the workbook is over the limit of about %d cells: save the cards' sheet alone", maxElements/2)
		}
	}
	return nil
}

func countElements(part *zip.File) int {
	content, err := part.Open()
	if err != nil {
		return 0 // opening the workbook names the damage
	}
	defer func() { _ = content.Close() }()
	text, _ := io.ReadAll(content)
	if !bytes.HasPrefix(bytes.TrimLeft(text, "\ufeff \r\n\t"), []byte("<")) {
		return 0
	}
	return bytes.Count(text, []byte("<")) - bytes.Count(text, []byte("</"))
}
