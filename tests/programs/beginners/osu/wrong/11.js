const tokens = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
const N = +tokens[0];
const M = +tokens[1];

const toques = (musica, seq) => +tokens[2 + musica * M + seq];

let tabela = new Array(N * 6).fill(-1);
let recorde = 0;

for (let seq = 0; seq < M; seq++) {
    const proxima = new Array(N * 6).fill(-1);

    for (let musica = 0; musica < N; musica++) {
        const t = toques(musica, seq);
        const p = musica * 6;
        if (t == 0) {
            proxima[p] = recorde;
        } else {
            tabela[p] = recorde;
            for (let c = 0; c < 6; c++) {
                if (tabela[p + c] < 0) continue;
                const destino = p + Math.min(c + 1, 5);
                proxima[destino] = Math.max(proxima[destino], tabela[p + c] + t + c);
            }
        }
    }

    tabela = proxima;
    recorde = Math.max(...tabela);
}

console.log(recorde);
