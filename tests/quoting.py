"""Ways in which a deck stands in source code."""

import json

import pytest

from support import EXAMPLE

SAMPLE = EXAMPLE.read_text()


def each(form, text, between="\n"):
    return between.join(form % line for line in text.splitlines())


FORMS = {
    "JavaScript": lambda text: f"const x = a || b;\nlet input = `{text[:-1]}`;",
    "JSON string": json.dumps,
    "JSON list": lambda text: json.dumps({"day": 4, "rows": text.splitlines()}, indent=2),
    "JSON on one line": lambda text: json.dumps(text.splitlines()),
    "CSV": lambda text: each('"%s"', text),
    "Python": lambda text: f"A = '''\n{SAMPLE}'''\n\nB = '''\n{text}'''\nprint(1 | 2)",
    "Java": lambda text: "String s =\n" + each('    "%s\\n"', text, " +\n") + ";",
    "Rust": lambda text: 'const S: &str = "\\\n' + each("    %s\\n\\", text) + '\n";',
    "C++": lambda text: f'auto s = R"({text[:-1]})";\nint n = a | b;',
    "C++ with a tag": lambda text: f'auto s = R"deck({text[:-1]})deck";\nint n = a | b;',
    "Scala": lambda text: 'val s = """\n' + each("    |%s", text) + '\n    |""".stripMargin',
    "calls": lambda text: each('rows.add("%s");', text),
    "numbered slots": lambda text: "".join(
        f'rows[{at}] = "{line}";\n' for at, line in enumerate(text.splitlines())
    ),
}
each_form = pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
