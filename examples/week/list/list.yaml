name: Semana 1
problems: [soma, maior]
