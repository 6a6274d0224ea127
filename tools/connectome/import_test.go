package main

import (
	"os"
	"testing"
)

func TestImportWritesAGraphThatSaysWhatItLacks(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"edges.csv": "Source,Target,Weight,Type\nASH,AVA,3,chemical\nAVA,DA1,4,chemical\nASH,DA1,9,electrical\n",
		"cells.csv": "Id,class\nASH,sensory\nDA1,motor\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	expect(t, "import edges.csv --cells cells.csv --where Type=chemical --out bare.json", "--inputs COLUMN=A,B")
	expect(t, "describe bare.json --json", `"contacts": 7`)
	expect(t, "import bare.json --inputs id=AS* --inputs id=AVA --outputs class=motor --out c.json", "id=AS*,AVA (2)")
	expect(t, "describe synthetic", "160 cells")
	for line, want := range map[string]string{
		"import edges.csv --cells cells.csv --out ./cells.csv":          "would be overwritten",
		"import edges.csv --inputs ASH --out c.json":                    "--inputs: a query is",
		"import edges.csv --inputs id=ASH --inputs sign=1 --out c.json": "one column",
		"import edges.csv --strongest 1 --out c.json":                   "from 2 to",
		"import nowhere.csv --out c.json":                               "nowhere.csv",
	} {
		expectFault(t, line, want)
	}
}
