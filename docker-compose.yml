# Runs as it is. Settings come from the shell or from a .env file: see docs/hosting.md.
services:
  app:
    build: .
    command: tablee serve --host 0.0.0.0 --port 8000 --workers ${WORKERS:-2}
    init: true
    restart: unless-stopped
    ports:
      - "${PUBLISH:-8000}:8000"
    environment:
      TABLEE_DATABASE_URL: postgresql://tablee@postgres/tablee
      TABLEE_REDIS_URL: redis://redis
      # Kept out of the address, where it would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-tablee}
      # Passed on when they are set.
      TABLEE_PUBLIC_URL:
      TABLEE_TRUSTED_PROXIES:
      TABLEE_PUSH_ORIGINS:
      TABLEE_BOT_DELAY:
      TABLEE_GRACE_SECONDS:
      TABLEE_RATE_LIMITS:
      TABLEE_GUESTS_PER_MINUTE:
      TABLEE_ROOMS_PER_MINUTE:
      TABLEE_SOCKETS_PER_MINUTE:
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  postgres:
    image: postgres:15-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tablee}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, PostgreSQL answers on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tablee]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7-alpine
    # Redis holds nothing that cannot be rebuilt.
    command: [redis-server, --save, ""]
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  database:
