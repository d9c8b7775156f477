# From the top of the repository:
#
#   docker build -f deploy/Dockerfile -t breakroom .
#   docker run -d --name breakroom --restart on-failure:20 --env-file .env -v breakroom:/data breakroom
#
# Keep a bound on the restarts: Docker retries at least once a minute, and
# Discord resets a token after 1,000 logins in a day.

FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
ARG VERSION=docker
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/breakroom . \
    && mkdir /out/data /out/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/breakroom /breakroom
COPY --from=build --chown=65532:65532 /out/data /data
COPY --from=build --chown=65532:65532 /out/tmp /tmp
USER 65532:65532
# The database's default path is relative, so it and its backups land in the volume.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/breakroom"]
