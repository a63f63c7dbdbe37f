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
    ulimits:
      nofile: 8192
    logging:
      driver: local

volumes:
  data:
