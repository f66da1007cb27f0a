package gamesheet_test

import (
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/document"
	"lusory.example/internal/gamekit"
	"lusory.example/internal/gamesheet"
)

var goods = &gamesheet.Sheet{
	Name: "goods", Help: "The goods.", MaxRows: 3, NameTaken: true,
	CSV: "Name,Copies,Cost,Kind\nSaffron,2,4,spice\nSilk,1,6,fine cloth\n",
	Columns: []gamesheet.Column{
		gamesheet.Copies(9),
		{Heading: "Cost", Min: 1, Max: 12},
		{Heading: "Kind", Choices: []string{"spice", "fine cloth"}},
		{Heading: "Discount", Max: 3, Optional: true},
	},
	Adjust: func(c game.Config, t *gamesheet.Table) error {
		if c.Bool("cheap") {
			for _, row := range t.Rows {
				row.Set("Cost", 1)
			}
		}
		return nil
	},
}

type rules struct{ table *gamesheet.Table }

func (rules) NewState() game.State         { return nil }
func (r rules) Tables() []*gamesheet.Table { return []*gamesheet.Table{r.table} }
func (rules) Printed() []gamesheet.Printed { return nil }

var market = &game.Game{
	Name: "market", MinPlayers: 2, MaxPlayers: 2,
	Options: append([]game.Option{gamekit.Number("goods", 3, 1, 5, "Goods on sale."), gamekit.Switch("cheap", false, "All cost 1.")}, gamesheet.Options(goods)...),
	Rules: func(c game.Config) (game.Rules, error) {
		t, err := goods.Read(c)
		return rules{t}, err
	},
}

func fix(options map[string]any) (*game.Ruleset, error) {
	if err := document.ImportOptions(market, options); err != nil {
		return nil, err
	}
	return market.Ruleset(game.Settings{Options: options})
}

func TestSheetsInPlay(t *testing.T) {
	for _, c := range []struct {
		name    string
		options map[string]any
		want    string
	}{
		{"built in", nil, "Name,Copies,Cost,Kind,Discount Saffron,2,4,spice, Silk,1,6,fine cloth,"},
		{"a cell wins over another option", map[string]any{"cheap": true, "goods.Silk.cost": 7, "goods.Silk.discount": 2, "goods": "4"},
			"Name,Copies,Cost,Kind,Discount Saffron,2,1,spice, Silk,1,7,fine cloth,2"},
		{"as people type it", map[string]any{"goods": "My goods\n\nkind;Card Name;COST;Qty;Notes\nFine-Cloth; Wool ;3.0;x2;new\nSpice;Salt;1;;\n"},
			"Name,Copies,Cost,Kind,Discount,Notes Wool,2,3,fine cloth,,new Salt,1,1,spice,,"},
		{"a cell of your own", map[string]any{"goods_sheet": "Name,Cost,Kind\nWool,3,spice\n", "goods.Wool.copies": 0}, "Name,Copies,Cost,Kind,Discount Wool,0,3,spice,"},
	} {
		r, err := fix(c.options)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		got := strings.TrimSpace(strings.NewReplacer(`"`, "", "\r\n", " ").Replace(string(gamesheet.Of(r)[0].CSV())))
		if got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestMistakesHaveAPlaceAndACause(t *testing.T) {
	const header = "Name,Copies,Cost,Kind\n"
	for want, options := range map[string]map[string]any{
		`goods, row 5 (Wool), Cost: "two": must be a whole number from 1 to 12`:       {"goods": "Title\n" + header + "Salt,1,1,spice\n\nWool,1,two,spice\n"},
		`goods, row 2 (Wool), Cost: it is empty: must be a whole number from 1 to 12`: {"goods": header + "Wool,1,,spice\n"},
		`goods, row 2 (Wool), Copies: "many": must be a whole number from 0 to 9`:     {"goods": header + "Wool,many,1,spice\n"},
		`goods, row 2 (Wool), Kind: "spise" is unknown: did you mean spice?`:          {"goods": header + "Wool,1,1,spise\n"},
		`goods, row 2 (Wool), Kind: "ore": must be one of spice, fine cloth`:          {"goods": header + "Wool,1,1,ore\n"},
		`goods, row 3 (wool), Name: row 2 has that name too`:                          {"goods": header + "Wool,1,1,spice\nwool,1,2,spice\n"},
		`goods, row 2, Name: it is empty`:                                             {"goods": header + ",1,1,spice\n"},
		`goods: 4 rows is over the limit of 3`:                                        {"goods": header + strings.Repeat("Wool,1,1,spice\n", 4)},
		`goods: there is no column Kind. The columns are Name, Copies, Cost,`:         {"goods": "Name,Copies,Cost\nWool,1,1\n"},
		`goods: there is no column Discount: if "Discont" is meant for it`:            {"goods": "Name,Cost,Kind,Discont\nWool,1,spice,1\n"},
		`goods: two columns are called Cost`:                                          {"goods": "Name,Cost,Kind,Cost\nWool,1,spice,2\n"},
		`goods.Silk.cost=13: must be 1 to 12`:                                         {"goods.Silk.cost": 13},
		`did you mean Silk.cost?`:                                                     {"goods.silk.cost": 3},
		`goods=2.5: must be 1 to 5`:                                                   {"goods": "2.5"},
	} {
		if _, err := fix(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestColumnsOfYourOwnAreKnownToBeUnread(t *testing.T) {
	r, err := fix(map[string]any{"goods": "Name,Cost,Text,Kind\nWool,3,Worth double.,spice\n"})
	if err != nil || !slices.Equal(gamesheet.Tables(r)[0].Unread(), []string{"Text"}) {
		t.Errorf("got %v", err)
	}
}

func TestARecordFromBeforeTheSheetHasTheBuiltInOne(t *testing.T) {
	r, err := market.Recorded(1, 2, map[string]any{"goods": 3, "cheap": false})
	if err != nil || gamesheet.Tables(r)[0].Own {
		t.Fatalf("got %v", err)
	}
}

func TestCellsListAColumn(t *testing.T) {
	r, err := fix(map[string]any{"goods.Silk.cost": 7})
	if err != nil {
		t.Fatal(err)
	}
	got, err := gamesheet.Cells(r, "goods.cost")
	want := []gamesheet.Cell{{Key: "goods.Saffron.cost", Row: "Saffron", Value: 4, Min: 1, Max: 12}, {Key: "goods.Silk.cost", Row: "Silk", Value: 7, Min: 1, Max: 12}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := gamesheet.Cells(r, "goods.cots"); err == nil || !strings.Contains(err.Error(), "did you mean goods.cost?") {
		t.Errorf("got %v", err)
	}
}

func TestReplaceTableKeepsADesignersWordsPlain(t *testing.T) {
	got := gamesheet.ReplaceTable("Above\n\n| Good | Cost |\n|---|---|\n| Silk | 6 |\n\nBelow", [][]string{{"Good", "Cost"}, {"<b>|[x](y)", "1"}})
	if want := "Above\n\n| Good | Cost |\n|---|---|\n| \\<b\\>\\|\\[x\\](y) | 1 |\n\nBelow"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestReplaceTableTakesNoRowForAHeader(t *testing.T) {
	const above = "| Good |\n|---|\n| Ship |\n| Silk |\n\n"
	if got := gamesheet.ReplaceTable(above+"| Ship |\n|---|\n| Cog |", [][]string{{"Ship"}, {"Dhow"}}); got != above+"| Ship |\n|---|\n| Dhow |" {
		t.Errorf("got %q", got)
	}
}
