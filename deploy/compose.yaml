# Builds the image from this source. A release has a compose.yaml that downloads it instead.
name: pigdice

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    # After exit code 2 the entry point idles, so that this does not restart it.
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    tmpfs: [/tmp]
    volumes:
      - data:/data
    # Inside the container, localhost is the container. This name is your machine.
    extra_hosts: ["host.docker.internal:host-gateway"]
    # For /metrics and /healthz, with METRICS_ADDR=0.0.0.0:9464 in .env:
    # ports: ["127.0.0.1:9464:9464"]
    ulimits:
      nofile: 8192
    logging:
      driver: local

volumes:
  data:
