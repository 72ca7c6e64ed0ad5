limits:
  time_limit: 1  # seconds / segundos
  memory: 256    # MB
