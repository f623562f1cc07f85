# Three nodes behind nginx, on PostgreSQL and Redis. docs/several-nodes.md explains it.
# Untried. `npm run e2e:deployment` takes the same steps without Docker.

x-node: &node
  build: ..
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  env_file: .env
  # Where the nightly backups and `turnstone backup` are written.
  volumes: ['backups:/backups']
  environment:
    DATABASE_URL: postgres://turnstone:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/turnstone
    REDIS_URL: redis://redis
    TRUSTED_PROXIES: ${TRUSTED_PROXIES:-1}

services:
  node1: *node
  node2: *node
  node3: *node

  nginx:
    image: nginx:1.26
    restart: unless-stopped
    # It looks the nodes up only as it starts.
    depends_on:
      node1: &follow { condition: service_started, restart: true }
      node2: *follow
      node3: *follow
    ports: ['${LISTEN:-127.0.0.1:8080}:8080']
    volumes: ['./nginx.conf:/etc/nginx/nginx.conf:ro']

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: turnstone
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, turnstone]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that must last.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

volumes:
  backups:
  database:
