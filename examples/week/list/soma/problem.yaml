limits:
  time_limit: 1
  memory: 256
