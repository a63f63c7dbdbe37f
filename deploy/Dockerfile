# Build from the repository's root: docker build -f deploy/Dockerfile .
# On Alpine the program is linked statically, so releases take their Linux binaries from this image.
FROM rust:1.95-alpine AS build
RUN apk add --no-cache musl-dev
WORKDIR /source
COPY . .
RUN cargo build --profile dist --locked

FROM alpine:3
RUN adduser -S -H -u 10001 pigdice && install -d -o pigdice -m 0700 /data
COPY --from=build /source/target/dist/pigdice /usr/local/bin/pigdice
COPY --from=build /source/LICENSE /usr/share/doc/pigdice/
COPY deploy/entrypoint.sh /usr/local/bin/entrypoint.sh
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/bin/sh", "/usr/local/bin/entrypoint.sh"]
