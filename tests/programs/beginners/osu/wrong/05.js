const linhas = require("fs").readFileSync(0, "utf8").split("\n");
const [n, m] = linhas[0].split(" ").map(Number);
const musicas = [];
for (let i = 1; i <= n; i++) {
  musicas.push(linhas[i].trim().split(" ").map(Number));
}

const estado = new Array(n).fill(new Array(6).fill(-Infinity));
let melhor = 0;

for (let j = 0; j < m; j++) {
  let novoMelhor = melhor;
  for (let i = 0; i < n; i++) {
    const t = musicas[i][j];
    const e = estado[i];
    if (t === 0) {
      e.fill(-Infinity);
      continue;
    }
    e[5] = Math.max(e[4], e[5]) + t + 5;
    for (let c = 4; c > 0; c--) {
      e[c] = e[c - 1] + t + c;
    }
    e[0] = melhor + t;
    novoMelhor = Math.max(novoMelhor, e[0], e[1], e[2], e[3], e[4], e[5]);
  }
  melhor = novoMelhor;
}

console.log(melhor);
