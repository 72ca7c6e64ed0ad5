"""Writes a coach's week to time `grade` on: five short problems, and a class that did them all."""

from __future__ import annotations

import random
from pathlib import Path
from typing import Callable

# Each folds N numbers into one. The step is written alike in every language.
PROBLEMS: dict[str, tuple[str, Callable[[int, int], int]]] = {
    "soma": ("s + x", lambda s, x: s + x),
    "impares": ("s + x % 2", lambda s, x: s + x % 2),
    "quadrados": ("s + x * x", lambda s, x: s + x * x),
    "alternada": ("x - s", lambda s, x: x - s),
    "resto": ("(s * 10 + x) % 97", lambda s, x: (s * 10 + x) % 97),
}
TESTS = 20

TEMPLATES = {
    "cpp": "#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n  int n, s = START;\n"
    "  cin >> n;\n  vector<int> v(n);\n  for (int& x : v) cin >> x;\n"
    "  for (int x : v) s = STEP;\n  cout << s << endl;\n}\n",
    "c": '#include <stdio.h>\nint main() {\n  int n, x, s = START;\n  scanf("%d", &n);\n'
    '  while (n--) {\n    scanf("%d", &x);\n    s = STEP;\n  }\n  printf("%d\\n", s);\n}\n',
    "py": "input()\ns = START\nfor x in map(int, input().split()):\n    s = STEP\nprint(s)\n",
    "java": "import java.util.Scanner;\npublic class Main {\n"
    "  public static void main(String[] args) {\n    Scanner in = new Scanner(System.in);\n"
    "    int s = START;\n    for (int n = in.nextInt(); n > 0; n--) {\n"
    "      int x = in.nextInt();\n      s = STEP;\n    }\n    System.out.println(s);\n  }\n}\n",
}


def write_list(folder: Path) -> None:
    numbers = random.Random(1)
    for name, (_, step) in PROBLEMS.items():
        (folder / name).mkdir(parents=True)
        (folder / name / "problem.yaml").write_text("limits: {time_limit: 1, memory: 1024}\n")
        for test in range(1, TESTS + 1):
            values = [numbers.randrange(100) for _ in range(test**3)]
            answer = 0
            for value in values:
                answer = step(answer, value)
            text = f"{len(values)}\n{' '.join(map(str, values))}\n"
            (folder / name / f"{test}.in").write_text(text)
            (folder / name / f"{test}.sol").write_text(f"{answer}\n")


def write_class(folder: Path, students: int, languages: list[str]) -> int:
    """Students take the languages in turn. Returns how many programs are right: four in five."""
    for student in range(students):
        language = languages[student % len(languages)]
        own = folder / f"Aluno {student}_{student + 1}_assignsubmission_file"
        own.mkdir(parents=True)
        for place, (name, (step, _)) in enumerate(PROBLEMS.items()):
            start = "1" if place == student % len(PROBLEMS) else "0"
            source = TEMPLATES[language].replace("START", start).replace("STEP", step)
            (own / f"{name}.{language}").write_text(source + "\n" * student)  # no two are alike
    return students * (len(PROBLEMS) - 1)
