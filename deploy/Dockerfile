# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 pigdice && install -d -o pigdice -m 0700 /data
COPY --from=build /source/target/release/pigdice /usr/local/bin/pigdice
COPY deploy/entrypoint.sh /usr/local/bin/entrypoint.sh
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/bin/sh", "/usr/local/bin/entrypoint.sh"]
