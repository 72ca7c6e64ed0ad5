var input = require('fs').readFileSync('/dev/stdin', 'utf8');
var lines = input.split('\n');

var matriz = [];
for (var i = 0; i < 5; i++) {
    matriz.push(lines[i].trim().split(' '));
}

function papo(a, b) {
    return matriz[a][b] + matriz[b][a];
}

var maior = 0;

function testa(fila) {
    if (fila.length == 5) {
        var pesos = [1, 1, 2, 2];
        var soma = 0;
        for (var k = 0; k < 4; k++) {
            soma += pesos[k] * papo(fila[k], fila[k + 1]);
        }
        if (soma > maior) maior = soma;
        return;
    }
    for (var x = 0; x < 5; x++) {
        if (fila.indexOf(x) == -1) testa(fila.concat([x]));
    }
}

testa([]);
console.log(maior);
