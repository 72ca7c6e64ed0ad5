"""Writes the lists of the judge's rules, in both languages, from their declarations in src.

Usage: rules.py FOLDER
"""

import ast
import re
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
STRINGS = r'((?:\s*"(?:[^"\\]|\\.)*")+)'
RULE = re.compile(r'Id\{"([^"]+)"\}\.says\(' + STRINGS + "," + STRINGS + r"\)")
HEADINGS = {
    "rules.md": "# The judge's rules\n\nEach id that the [judge](judge.md) can give as a `rule` or"
    " a hint, with its words. `make rules` writes this\nlist from the files that it names.\n",
    "rules.pt-BR.md": "# As regras do juiz\n\nCada id que o [juiz](judge.pt-BR.md) pode dar como"
    " `rule` ou como dica, com o texto. `make rules` gera\nesta lista dos arquivos que ela cita.\n",
}


def words_of(strings: str) -> str:
    """With an ellipsis for each blank."""
    text: str = ast.literal_eval(f"({strings})")
    text = re.sub(r"\{\d?(:[^{}]*)?\}", "…", text).replace("{{", "{").replace("}}", "}")
    return " ".join(text.split())


def main(folder: Path) -> None:
    for language, (name, page) in enumerate(HEADINGS.items()):
        for path in sorted(SOURCE.rglob("*.h")):
            rules = RULE.findall(re.sub(r"(?m)^//.*", "", path.read_text()))
            if rules:
                page += f"\n## {path.relative_to(SOURCE)}\n\n"
            page += "".join(f"- `{id_}`: {words_of(words[language])}\n" for id_, *words in rules)
        (folder / name).write_text(page)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
