# tests/packaging runs the commands of this file, with no engine.

FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements/postgres.txt requirements/
RUN python -m venv /opt/referee \
    && /opt/referee/bin/pip install --no-cache-dir --requirement requirements/postgres.txt
COPY . .
RUN /opt/referee/bin/pip install --no-cache-dir --no-deps . \
    && mkdir /data

FROM python:3.11-slim
COPY --from=build /opt/referee /opt/referee
COPY --from=build --chown=10001:10001 /data /data
ENV PATH=/opt/referee/bin:$PATH \
    REFEREE_HOST=0.0.0.0 \
    REFEREE_PORT=8000 \
    REFEREE_DATABASE_URL=sqlite:////data/referee.db
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
# Not urllib, which would send the probe to any proxy that the environment names.
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["python", "-c", \
    "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['REFEREE_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["referee"]
CMD ["serve"]
