let entrada = require('fs').readFileSync('/dev/stdin', 'utf8').split('\n')
let n = Number(entrada[0])

let torre = []
for (let i = 1; i < n; i++) {
    let [a, b, c, d, e, f] = entrada[i].split(' ').map(Number)
    torre.push({ [a]: f, [f]: a, [b]: d, [d]: b, [c]: e, [e]: c })
}

let melhor = 0
for (let face = 1; face <= 6; face++) {
    let sob = face
    let acumulado = 0
    for (let dado of torre) {
        let sobre = dado[sob]
        acumulado += [6, 5, 4].find(x => x != sob && x != sobre)
        sob = sobre
    }
    melhor = Math.max(melhor, acumulado)
}

console.log(melhor)
