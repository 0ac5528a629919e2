# snake-server, with the browser game in it. docs/hosting.md says how to run the image.
FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    web=$(scripts/embed-web.sh) \
    && CGO_ENABLED=0 go build -overlay "$web/overlay.json" -trimpath -ldflags="-s -w" -o /out/snake-server ./cmd/snake-server \
    && mkdir /out/data

# This base adds /tmp, a user other than root, and certificates for PostgreSQL over TLS.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/snake-server /usr/local/bin/snake-server
COPY --from=build --chown=nonroot:nonroot /out/data /data
ENV SNAKE_LISTEN=:7777 SNAKE_DATABASE=/data/snake.db
VOLUME /data
EXPOSE 7777
ENTRYPOINT ["/usr/local/bin/snake-server"]
