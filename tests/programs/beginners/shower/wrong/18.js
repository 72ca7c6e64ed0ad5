const readline = require('readline')
const rl = readline.createInterface({ input: process.stdin })

let g = []

rl.on('line', linha => {
    if (linha.trim() != '') g.push(linha.trim().split(' ').map(x => parseInt(x)))
})

function ordens(lista) {
    if (lista.length == 1) return [lista]
    let saida = []
    for (let x of lista) {
        for (let resto of ordens(lista.filter(y => y != x))) {
            saida.push([x, ...resto])
        }
    }
    return saida
}

rl.on('close', () => {
    let totais = []
    for (let [a, b, c, d, e] of ordens([0, 1, 2, 3, 4])) {
        let comeco = g[a][b] + g[b][a] + g[b][c] + g[c][b]
        let fim = g[c][d] + g[d][c] + g[d][e] + g[e][d]
        totais.push(comeco + fim * 2)
    }
    totais.sort()
    console.log(totais[totais.length - 1])
})
