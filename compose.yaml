# Referee with several workers on PostgreSQL. Put POSTGRES_PASSWORD=<a secret> in .env, then:
#
#   docker compose up --detach
#   docker compose exec referee referee campaign create "The Sunken Keep"

name: referee

services:
  referee:
    build: .
    environment:
      REFEREE_WORKERS: ${REFEREE_WORKERS:-4}
      REFEREE_ADMIN_TOKEN: ${REFEREE_ADMIN_TOKEN:-}
      REFEREE_DATABASE_URL: postgresql://referee@postgres/referee
      # Beside the URL, where a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    ports:
      # This host alone. Tokens travel in headers, so serve others through a proxy that adds TLS.
      - 127.0.0.1:8000:8000
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 15s # open requests get 10

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: referee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, the server answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=referee]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
