var dadosEntrada = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
var n = dadosEntrada[0];
var oposto = [5, 3, 4, 1, 2, 0];

function maiorLado(dado, a, b) {
	var m = 0;
	for (i = 0; i < 6; i++) {
		if (dado[i] != a && dado[i] != b && dado[i] > m) {
			m = dado[i];
		}
	}
	return m;
}

var resposta = 0;
for (v = 1; v <= 6; v++) {
	var baixo = v;
	var soma = 0;
	for (i = 0; i < n; i++) {
		var dado = dadosEntrada.slice(1 + 6 * i, 7 + 6 * i);
		var cima = dado[oposto[dado.indexOf(baixo)]];
		soma += maiorLado(dado, baixo, cima);
		baixo = cima;
	}
	if (soma > resposta) {
		resposta = soma;
	}
}
console.log(resposta);
