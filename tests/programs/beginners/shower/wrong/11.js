const fs = require("fs");
const g = fs.readFileSync(0, "utf8").trim().split("\n").map((l) => l.trim().split(" ").map(Number));

const filas = [];
const atual = [];

const permutar = () => {
  if (atual.length === 5) {
    filas.push(atual);
    return;
  }
  for (let aluno = 0; aluno < 5; aluno++) {
    if (atual.includes(aluno)) continue;
    atual.push(aluno);
    permutar();
    atual.pop();
  }
};

const pontuar = (fila) => {
  let pontos = 0;
  for (let inicio = 0; inicio < fila.length; inicio++) {
    for (let i = inicio; i + 1 < fila.length; i += 2) {
      pontos += g[fila[i]][fila[i + 1]] + g[fila[i + 1]][fila[i]];
    }
  }
  return pontos;
};

permutar();
console.log(Math.max(...filas.map(pontuar)));
