# Untried. `npm run e2e:deployment` takes the same steps without Docker.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run package && tar -xzf dist/turnstone-*.tar.gz -C /opt

FROM node:24-bookworm-slim
COPY --from=build --chown=node /opt/turnstone /opt/turnstone
RUN install -d -o node -m 700 /data /opt/turnstone/backups
USER node
WORKDIR /opt/turnstone
ENV HOST=0.0.0.0 DATA_DIR=/data BACKUP_DIR=/opt/turnstone/backups LOG_FORMAT=json
VOLUME /data /opt/turnstone/backups
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "--v8-pool-size=0", "run.mjs", "main"]
