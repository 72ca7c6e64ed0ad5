var texto = require('fs').readFileSync('/dev/stdin', 'utf8');
var lines = texto.split('\n');

var primeira = lines.shift().split(' ');
var n = parseInt(primeira[0]);
var m = parseInt(primeira[1]);

var notas = [];
var combos = [];
for (var i = 0; i < n; i++) {
  notas[i] = lines[i].split(' ').map(function (x) { return parseInt(x); });
  combos[i] = [-1, -1, -1, -1, -1, -1];
}

var pontuacao = 0;
for (var j = 0; j < m; j++) {
  var ateAqui = pontuacao;
  for (var i = 0; i < n; i++) {
    if (notas[i][j] == 0) {
      continue;
    }
    var novo = [ateAqui + notas[i][j], -1, -1, -1, -1, -1];
    for (var c = 0; c < 6; c++) {
      if (combos[i][c] >= 0) {
        var extra = c == 5 ? 5 : c + 1;
        novo[extra] = Math.max(novo[extra], combos[i][c] + notas[i][j] + extra);
      }
    }
    for (var c = 0; c < 6; c++) {
      if (novo[c] > pontuacao) pontuacao = novo[c];
    }
    combos[i] = novo;
  }
}

console.log(pontuacao);
