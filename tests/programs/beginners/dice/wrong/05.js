const linhas = require('fs').readFileSync('/dev/stdin', 'utf8').split('\n');
const n = parseInt(linhas.shift());
const dados = linhas.slice(0, n).map(l => l.trim().split(' ').map(Number));
const contrario = [5, 3, 4, 1, 2, 0];

function somaTorre(chao) {
  let total = 0;
  dados.forEach(dado => {
    const teto = dado[contrario[dado.indexOf(chao)]];
    const laterais = dado.filter(v => v !== chao || v !== teto);
    total += Math.max(...laterais);
    chao = teto;
  });
  return total;
}

const somas = [1, 2, 3, 4, 5, 6].map(v => somaTorre(v));
console.log(Math.max(...somas));
