# Both images exist for amd64 and aarch64. This one has the compiler that better-sqlite3 needs if it finds no binary.
FROM node:24-trixie AS build
WORKDIR /app

COPY package.json package-lock.json ./
# With scripts, npm would build the hub before its source is here, and any change would compile SQLite again.
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3

COPY . ./
RUN npm run build && npm prune --omit=dev --ignore-scripts
# Of SQLite's source and build, only the binary is needed.
RUN rm -rf node_modules/better-sqlite3/deps node_modules/better-sqlite3/src \
  && find node_modules/better-sqlite3/build -type f ! -path '*/build/Release/better_sqlite3.node' -delete

FROM node:24-trixie-slim
WORKDIR /app
ENV NODE_ENV=production
# glibc would otherwise keep a heap for each of V8's threads.
ENV MALLOC_ARENA_MAX=2

COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/addon addon
COPY --from=build /app/devices devices
COPY --from=build /app/machines machines
COPY --from=build /app/translations translations
COPY --from=build /app/dist dist

EXPOSE 8099
# It stays root, since the Supervisor lets only root read options.json. No shell stands between it and SIGTERM.
CMD ["node", "/app/dist/cli.js", "serve", "--options", "/data/options.json", "--data", "/data"]
