# Runs as it is. Settings come from the shell or from a .env file: see docs/hosting.md.
services:
  app:
    build: .
    command: tablee serve --host 0.0.0.0 --port 8000 --workers ${WORKERS:-1}
    init: true
    restart: unless-stopped
    ports:
      - "${PUBLISH:-8000}:8000"
    environment:
      TABLEE_DATABASE_URL: postgresql://tablee@postgres/tablee
      TABLEE_REDIS_URL: redis://redis
      # Kept out of the address, where it would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-tablee}
      # Caddy, and any proxy that the owner adds.
      TABLEE_TRUSTED_PROXIES: ${PROXY_NETWORK:-10.213.87}.254,${TABLEE_TRUSTED_PROXIES:-}
      # Passed on when they are set.
      TABLEE_PUBLIC_URL:
      TABLEE_ADMIN_PASSWORD:
      TABLEE_METRICS_TOKEN:
      TABLEE_LOG_LEVEL:
      TABLEE_PUSH_ORIGINS:
      TABLEE_PUSH_CONTACT:
      TABLEE_WEBHOOK_ORIGINS:
      TABLEE_BOT_DELAY:
      TABLEE_GRACE_SECONDS:
      TABLEE_RATE_LIMITS:
      TABLEE_GUESTS_PER_MINUTE:
      TABLEE_ROOMS_PER_MINUTE:
      TABLEE_SOCKETS_PER_MINUTE:
    volumes:
      - data:/data
    networks: [default, proxy]
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      proxy:
        ipv4_address: ${PROXY_NETWORK:-10.213.87}.254
    depends_on: [app]

  backups:
    profiles: [backups]
    build: .
    command: tablee nightly-backups /backups --keep ${BACKUPS_KEPT:-7} --hour ${BACKUP_HOUR:-3}
    init: true
    restart: unless-stopped
    environment:
      TABLEE_DATABASE_URL: postgresql://tablee@postgres/tablee
      PGPASSWORD: ${POSTGRES_PASSWORD:-tablee}
    volumes:
      - backups:/backups
    healthcheck:
      disable: true # The image's own asks for a web server.
    depends_on:
      # It is the app that makes the tables.
      app:
        condition: service_healthy

  postgres:
    # Another major version cannot open this one's volume: see docs/hosting.md.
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

networks:
  proxy:
    ipam:
      config:
        - subnet: ${PROXY_NETWORK:-10.213.87}.0/24
          # Docker hands out only the lower half, so no other container gets Caddy's address.
          ip_range: ${PROXY_NETWORK:-10.213.87}.0/25

volumes:
  backups:
  certificates:
  data:
  database:
