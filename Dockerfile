# Both images exist for amd64 and aarch64, and have the same C library.
FROM node:24-trixie-slim AS build
WORKDIR /app

COPY package.json package-lock.json ./
# With scripts, npm would build the hub before its source is here.
RUN npm ci --ignore-scripts
# better-sqlite3 downloads its binary. Only if that fails does it need a compiler.
RUN npm rebuild better-sqlite3 \
  || (apt-get update && apt-get install -y --no-install-recommends g++ make python3 && npm rebuild better-sqlite3)

COPY . ./
RUN npm run build && npm prune --omit=dev --ignore-scripts
# A copy keeps the modes of the checkout, which may let only root read it.
RUN chmod -R a+rX package.json addon devices machines translations
# The Supervisor copies a locally built image into every backup, so sources, types, maps and browser builds go.
RUN cd node_modules \
  && rm -rf @types better-sqlite3/deps better-sqlite3/src @cantoo/pdf-lib/dist mqtt/dist \
  && find better-sqlite3/build -type f ! -path '*/build/Release/better_sqlite3.node' -delete \
  && find . -type f \( -name '*.map' -o -name '*.ts' -o -name '*.[cm]ts' -o -name '*.md' -o -name '*.tsbuildinfo' \) \
    ! -iname 'licen[cs]e*' ! -iname 'notice*' -delete \
  && find . -type d -empty -delete

# The C and C++ libraries, and no shell or package manager.
FROM gcr.io/distroless/cc-debian13
WORKDIR /app
ENV NODE_ENV=production
# glibc would otherwise keep a heap for each of V8's threads.
ENV MALLOC_ARENA_MAX=2
# Only root may read the Supervisor's options.json. The hub becomes this user once it has read them.
ENV ATTEST_HUB_USER=65532
ENV ATTEST_HUB_URL_FILE=/tmp/attest-hub.url

COPY --from=build /usr/local/bin/node /usr/local/bin/node
COPY --from=build /usr/local/LICENSE /usr/local/LICENSE
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/addon addon
COPY --from=build /app/devices devices
COPY --from=build /app/machines machines
COPY --from=build /app/translations translations
COPY --from=build /app/dist dist

HEALTHCHECK --interval=2m --timeout=30s --start-period=5m --retries=2 CMD ["node", "/app/dist/cli/healthcheck.js"]
CMD ["node", "/app/dist/cli.js", "serve", "--options", "/data/options.json", "--data", "/data"]
