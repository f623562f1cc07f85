# Untried. `npm run e2e:deployment` takes the same steps without Docker.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run package && tar -xzf dist/turnstone-*.tar.gz -C /opt

FROM node:24-bookworm-slim
COPY --from=build /opt/turnstone /opt/turnstone
RUN install -d -o node -m 700 /data /backups && ln -s /opt/turnstone/bin/turnstone /usr/local/bin/
USER node
WORKDIR /opt/turnstone
ENV HOST=0.0.0.0 DATA_DIR=/data BACKUP_DIR=/backups LOG_FORMAT=json
VOLUME /data /backups
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["turnstone", "start"]
