package script

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A generator writes random programs that mostly run without error. Each variable's
// name gives its type: i for a number, s a string, l a list of numbers, d a dict from
// strings to numbers, t a tuple and f a function of one number.
type generator struct {
	*rand.Rand
	text      strings.Builder
	functions int // defined so far
	inLoop    bool
	serial    int
}

var expressions = map[byte][]string{
	'i': {
		"(<i> + <i>)", "(<i> - <i>)", "(<i> * <i> % 1000)", "(<i> // (abs(<i>) + 1))", "(<i> % -7)", "(<i> // -3)", "(<i> & <i>)",
		"(<i> | <i>)", "(<i> ^ <i>)", "(<i> % 9 << 2)", "(<i> >> 1)", "-<i>", "~<i>", "len(<l>)", "len(<s>)", "len(<d>)", "sum(<l>)",
		"max(<l> + [0])", "min(<i>, <i>, <i>)", "max([1] + <l>, key=<f>)", "min(<i>, <i>, key=<f>)", "(<l> + [5])[-1]", "<d>.get(<s>, <i>)",
		"(<i> if <b> else <i>)", "(<i> or <i>)", "(<i> and <i>)", "int(<b>)", "<f>(<i>)", "<s>.find(<s>)", "int(str(<i>))", "<t>[0]",
		"<s>.count(\"a\")", "(<l> + [3]).index(3)", "len(range(<i> % 9, <i> % 20, -2))", "range(2, 50, 3)[<i> % 9]", "<call>", "<call>",
		"hash(<s>) % 100", "max(<i>, <i>)", "min(<i>, <i>)", "len(range(<i> % 5 - 2))", "[countdown][0](<i> % 4)", "ord((<s> + \"x\")[0])", "(lambda x, y=<i>: x - y)(<i>)", "(lambda *r, **k: len(r) + len(k))(<i>, z=1, *<l>)",
	},
	'b': {
		"(<i> < <i>)", "(<i> <= <i>)", "(<i> > <i>)", "(<i> >= <i>)", "(<i> == <i>)", "(<s> != <s>)", "(<s> < <s>)", "(<l> == <l>)",
		"(<l> <= <l>)", "(<t> > <t>)", "(<d> == <d>)", "(<i> in <l>)", "(<s> not in <d>)", "(<s> in <s>)", "(<i> in range(-4, 30, 3))",
		"(not <b>)", "(<b> and <b>)", "(<b> or <b>)", "bool(<l>)", "(not <s>)", "any(<l>)", "all(<l>)", "<s>.startswith(<s>)",
		"(<i> in [1, 2, 3])", "(<t> in [<t>, (1, \"a\")])", "<s>.isalpha()", "(<i> == <s>)", "hasattr(<l>, \"append\")", "(not <d>)",
	},
	's': {
		"(<s> + <s>)[:12]", "str(<i>)", "str(<l>)[:20]", "repr(<t>)[:20]", "str(<d>)[:30]", "(<s> * (<i> % 3))[:12]", "<s>[::-1]", "<s>[<i> % 4:]",
		"\"{} {}\".format(<i>, <s>)", "\"{1}{{{0!r}}}\".format(<s>, <b>)", "\"{x}\".format(x=<i>)", "(\"%d%%%s\" % (<i>, <s>))", "(\"%x\" % <i>)",
		"\"-\".join([<s>, <s>])", "<s>.upper()", "<s>.strip()", "<s>.replace(\"a\", <s>)[:20]", "<s>.title()", "(<s> or <s>)", "type(<t>)",
		"\"/\".join(<s>.split(\"a\"))", "\"/\".join(<s>.split())", "<s>.capitalize()", "chr(97 + <i> % 26)", "<s>.partition(\"b\")[2]",
	},
	'l': {
		"[<i>, <i>]", "[]", "(<l> + <l>)[:9]", "(<l> * 2)[1:8]", "<l>[::-1]", "<l>[<i> % 5 - 2:<i> % 7:2]", "<l>[<i> % 6::-2]", "sorted(<l>)",
		"sorted(<l>, key=<f>, reverse=<b>)", "reversed(<l>)", "list(range(<i> % 5))", "[x + <i> for x in <l> if <b>]", "<d>.values()",
		"[x * y for x in <l>[:3] for y in range(2) if x != y]", "[x + y for x, y in enumerate(<l>)]", "[x - y for x, y in zip(<l>, range(9))]",
		"[len(k) + v for k, v in <d>.items()]", "[g(1) for g in [lambda y: x + y for x in <l>]]", "list(range(9)[<i> % 4::2])",
	},
	'd': {"{<s>: <i>}", "{}", "{str(x): x for x in <l>}", "dict(<d>, a=<i>)", "(<d> | <d>)", "dict([(<s>, <i>), (<s>, <i>)])"},
	't': {"(<i>, <s>)", "tuple([<i>, <s>])", "(<t> + <t>)[:2]"},
	'f': {"(lambda x: x % 3)", "(lambda x: x - <i>)", "abs", "(lambda x: len(l0) - x)"},
}

var leaves = map[byte][]string{
	'i': {"i0", "i1", "i2", "0", "1", "7", "-3", "G"}, 'b': {"True", "False", "(i0 < i1)"},
	's': {"s0", "s1", `""`, `"a"`, `"ab c"`, `"long enough text"`}, 'l': {"l0", "l1", "[1, 2, 3]", "L"},
	'd': {"d0", `{"a": 1, "b": 2}`, "D"}, 't': {"t0", `(1, "a")`}, 'f': {"f0", "abs"},
}

var simpleStatements = []string{
	"i0 = <i> % 1000", "i1 = <i> % 1000", "i2 += <i> % 10", "i0 -= 1", "s0 = <s>", "s1 += <s>[:2]", "l0 = list(<l>)", "l1 = l0", "l1 = [i0] + <l>",
	"l0.append(<i>)", "l1.extend(<l>[:3])", "l0 += <l>[:2]", "l0.insert(<i> % 5 - 2, <i>)", "d0[<s>] = <i>", "d0 = dict(<d>)", "d0.pop(<s>, 0)",
	"d0.setdefault(<s>, <i>)", "d0.update(<d>)", "t0 = <t>", "i0, i1 = i1, i0", "i2, s0 = <t>", "(i0, [i1, s1]) = (1, <t>)", "f0 = (lambda x: x + i2)",
	"out.append((i0, s0, list(l0), dict(d0)))", "out.append(<b>)", "l1.clear()", "l0.append(0); l0[-1] += <i>; i1 = l0.pop(0) % 1000",
	"l0.append(4); l0.remove(4)", "i0 = (i1 and i0) or i2", "l0 = [x for x in l0 if x != i0]", "g = l0.append; g(<i>)", "d0 |= <d>",
	"[[0] * 3000 for _ in range(3)]", // enough garbage for a collection
}

func (g *generator) pick(list []string) string { return list[g.IntN(len(list))] }

// fill replaces each <type> in a pattern with an expression.
func (g *generator) fill(pattern string, depth int) string {
	var text strings.Builder
	for pattern != "" {
		switch {
		case strings.HasPrefix(pattern, "<call>"):
			text.WriteString(g.call(depth))
			pattern = pattern[len("<call>"):]
		case len(pattern) >= 3 && pattern[0] == '<' && pattern[2] == '>' && leaves[pattern[1]] != nil:
			if depth <= 0 || g.IntN(4) == 0 {
				text.WriteString(g.pick(leaves[pattern[1]]))
			} else {
				text.WriteString(g.fill(g.pick(expressions[pattern[1]]), depth-1))
			}
			pattern = pattern[3:]
		default:
			text.WriteByte(pattern[0])
			pattern = pattern[1:]
		}
	}
	return text.String()
}

func (g *generator) call(depth int) string {
	if g.functions == 0 {
		return g.fill("countdown(<i> % 6)", depth-1)
	}
	args := g.pick([]string{"out, <i>", "out, <i>, <i>", "out, i1=<i>, i0=<i>", "out, *[<i>, <i>]", `out, 1, **{"s0": <s>}`})
	return fmt.Sprintf("fn%d(%s)", g.IntN(g.functions), g.fill(args, depth-1))
}

func (g *generator) line(indent int, pattern string) {
	g.text.WriteString(strings.Repeat("    ", indent) + g.fill(pattern, 3) + "\n")
}

func (g *generator) block(indent int) {
	for range 1 + g.IntN(4) {
		kind := g.IntN(12)
		if indent > 3 {
			kind = 11
		}
		switch kind {
		case 0, 1:
			g.line(indent, "if <b>:")
			g.block(indent + 1)
			for _, arm := range []string{"elif <b>:", "else:"} {
				if g.IntN(2) == 0 {
					g.line(indent, arm)
					g.block(indent + 1)
				}
			}
		case 2:
			g.line(indent, g.pick([]string{"for i1 in <l>[:3]:", "for i0 in range(<i> % 4):", "for s0 in dict(<d>.items()[:2]):", "for i2, s1 in [<t>]:"}))
			g.loop(indent + 1)
		case 3:
			g.serial++
			g.line(indent, fmt.Sprintf("n%d = 0", g.serial))
			g.line(indent, fmt.Sprintf("while n%d < 2 and <b>:", g.serial))
			g.line(indent+1, fmt.Sprintf("n%d += 1", g.serial))
			g.loop(indent + 1)
		case 4:
			g.line(indent, "if <b>:")
			if g.inLoop {
				g.line(indent+1, g.pick([]string{"break", "continue"}))
			} else {
				g.line(indent+1, g.pick([]string{"return <i> % 1000", "maybe = 1", "i0 = 2"}))
			}
		default:
			g.line(indent, g.pick(simpleStatements))
		}
	}
}

func (g *generator) loop(indent int) {
	outer := g.inLoop
	g.inLoop = true
	g.block(indent)
	g.inLoop = outer
}

func generate(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.text.WriteString("G = 4\nL = [x * x for x in range(4)]\nD = {str(x): x for x in range(20)}\n")
	g.text.WriteString("def countdown(n):\n    return n + countdown(n - 1) if n else 0\n")
	for ; g.functions < 2; g.functions++ {
		g.line(0, fmt.Sprintf(`def fn%d(out, i0, i1=2, *, s0="ba"):`, g.functions))
		g.line(1, `i2, s1, l0, l1, d0, t0, f0 = 5, "b", [3, 1], [], {}, (2, "c"), abs`)
		g.block(1)
		g.block(1)
		if g.IntN(20) == 0 {
			g.line(1, "i0 += maybe\n    maybe = 0")
		}
		g.line(1, "out.append([i0, i1, i2, s0, s1, l0, l1, d0, t0])")
		g.line(1, "return <i> % 1000")
	}
	g.text.WriteString("def main():\n    out = []\n    wait([fn1(out, 3), fn1(out, -8, 6), out[-40:]])\n")
	return g.text.String()
}
