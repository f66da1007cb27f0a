# The whole language, apart from the table. Each check that holds scores a point.
SQUARES = {n: n * n for n in range(4) if n}
FIRST, (SECOND, THIRD) = 1, [2, 3]
SEATS = len(players)

def want(got, wanted):
    if got != wanted:
        fail("got", got, "in place of", wanted)
    score(players[0], "Checks", 1)

def play():
    for check in [numbers, statements, functions, lists, dicts, strings, built_ins]:
        check()
        # A choice between the checks, so that the variables outlive a pause.
        score(players[1], "Choices", choose(players[1], "Pick a number.", [1, 2]))

def numbers():
    a, b = -7, 2
    want([a + b, a - b, a * b, a // b, a % b, -a, +a, ~a], [-5, -9, -14, -4, 1, 7, -7, 6])
    want([a & 0xff, a | b, a ^ b, b << 3, a >> 1, 0o17, 0b101], [249, -5, -5, 16, -4, 15, 5])
    want([a < b, a <= b, a > b, a >= b, a == b, a != b, not a], [True, True, False, False, False, True, False])
    want([0 or "x", 1 and [], None or None, "yes" if a else "no"], ["x", [], None, "yes"])
    want([(1, 2) < (1, 3), [2] > [1, 9], "a" < "b"], [True, True, True])
    a += 10
    a -= 1
    a *= 9
    a //= 2
    a %= 5
    a <<= 3
    a >>= 1
    a |= 3
    a &= 14
    a ^= 7
    want(a, 5)
    want((SQUARES, FIRST + SECOND + THIRD, SEATS), ({1: 1, 2: 4, 3: 9}, 6, 2))

def statements():
    seen, n = [], 0
    while True:
        n += 1
        if n == 2:
            continue
        elif n > 4:
            break
        else:
            pass
        seen.append(n)
    for i, (letter, number) in enumerate([("a", 1), ("b", 2)], 1):
        seen += [letter * number * i]
    seen[0], seen[-1] = seen[-1], seen[0]
    seen[1] += 10
    want(seen, ["bbbb", 13, 4, "a", 1])
    want([(x, y) for x in range(3) for y in range(x) if x + y != 2], [(1, 0), (2, 1)])

def factorial(n):
    return n * factorial(n - 1) if n else 1

def arguments(a, b = 2, *rest, c = 3, **named):
    return a, b, rest, c, named

def counter():
    count = [0]
    def step(by = 1):
        count[0] += by
        return count[0]
    return step

def nothing():
    return

def functions():
    want(factorial(10), 3628800)
    want(arguments(1), (1, 2, (), 3, {}))
    want(arguments(c = 9, *[4, 5, 6], **{"d": 7}), (4, 5, (6,), 9, {"d": 7}))
    step = counter()
    want([step(), step(by = 5), nothing()], [1, 6, None])
    want({"double": lambda x, times = 2: x * times}["double"](4), 8)

def lists():
    items = [3, 1]
    items.append(4)
    items.extend((1, 5))
    items.insert(1, 9)
    items.remove(1)
    want((items.index(4), items.count(1), items.pop(), items.pop(0)), (2, 1, 5, 3))
    want((items, items[1:], items[::-1], items[-1], 4 in items, 7 not in items), ([9, 4, 1], [4, 1], [1, 4, 9], 1, True, True))
    want(([1] + [2], [0] * 3, (1,) + (2,), (1, 2, 3)[::2]), ([1, 2], [0, 0, 0], (1, 2), (1, 3)))
    items.clear()
    want(items, [])

def dicts():
    d = dict([("b", 1)], a = 2)
    d[(1, 2)] = 3
    d["b"] += 4
    d.update({"c": 6}, e = 7)
    want((d.keys(), d.values()[0], d.items()[1]), (["b", "a", (1, 2), "c", "e"], 5, ("a", 2)))
    want((d.get("z"), d.get("z", 0), d.setdefault("z", 8), d.pop("a"), d.pop("a", -1), d.popitem()), (None, 0, 8, 2, -1, ("b", 5)))
    want(([key for key in d], "c" in d, {1: 1} | {2: 2}), ([(1, 2), "c", "e", "z"], True, {1: 1, 2: 2}))
    d.clear()
    want(d, {})

def strings():
    text = " Salt, wool "
    want((text.strip(), text.lstrip(), text.rstrip(), text.lower(), text.upper()), ("Salt, wool", "Salt, wool ", " Salt, wool", " salt, wool ", " SALT, WOOL "))
    text = text.strip()
    want((text.capitalize(), text.title(), text.replace("o", "0", 1), text[1:3], text[-1], "wo" in text), ("Salt, wool", "Salt, Wool", "Salt, w0ol", "al", "l", True))
    want((text.find("l"), text.rfind("l"), text.index("o"), text.rindex("o"), text.count("o")), (2, 9, 7, 8, 2))
    want((text.startswith("Sa"), text.endswith(("x", "l")), text.removeprefix("Salt"), text.removesuffix("wool")), (True, True, ", wool", "Salt, "))
    want((text.split(), text.split("l", 1), text.rsplit("o", 1), "a\nb".splitlines()), (["Salt,", "wool"], ["Sa", "t, wool"], ["Salt, wo", "l"], ["a", "b"]))
    want((text.partition("l"), text.rpartition("o")), (("Sa", "l", "t, wool"), ("Salt, wo", "o", "l")))
    want(["a1".isalnum(), "a1".isalpha(), "12".isdigit(), "a".islower(), "A".isupper(), " ".isspace(), "Ab".istitle()], [True, False, True, True, True, True, True])
    want((list("ab".elems()), list("ab".elem_ords()), list("é!".codepoints()), list("é".codepoint_ords())), (["a", "b"], [97, 98], ["é", "!"], [233]))
    want(("{} {b} {{}}".format(1, b = [2]), "{1}{0!r}".format("a", "b"), "%s %d %r %x %%" % ("a", 1, "b", 255)), ("1 [2] {}", 'b"a"', 'a 1 "b" ff %'))
    want(("-".join(["a", "b"]), "ab" * 2, r"\n", """\u00e9\t"""), ("a-b", "abab", "\\n", "é\t"))

def built_ins():
    want([abs(-2), all([1, 0]), any([1, 0]), bool([]), chr(233), ord("é"), hash("a"), int("ff", 16), int(True), len("é")], [2, False, True, False, "é", 233, 97, 255, 1, 2])
    want([max(1, 3), min([4, 2]), max(["a", "ccc", "bb"], key = len), sum([1, 2], 10)], [3, 2, "ccc", 13])
    want([sorted([3, 1, 2]), sorted(["bb", "a", "cc"], key = len, reverse = True), reversed([1, 2])], [[1, 2, 3], ["bb", "cc", "a"], [2, 1]])
    want([list(range(9, 0, -4)), tuple([1]), zip([1, 2], ["a", "b", "c"])], [[9, 5, 1], (1,), [(1, "a"), (2, "b")]])
    want([str([1, "a", None]), repr("a")], ['[1, "a", None]', '"a"'])
    want([type(x) for x in [1, "", [], (), {}, None, True]], ["int", "string", "list", "tuple", "dict", "NoneType", "bool"])
    want([getattr(players[1], "seat"), getattr(players[1], "hat", 0), hasattr([], "pop"), "get" in dir({})], [1, 0, True, True])
    setattr(table, "total", 3)
    want(table.total, 3)
