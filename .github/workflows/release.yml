name: release

on:
  push:
    tags: ["v*"]
  # A rehearsal: "Run workflow" on the Actions page tests, builds and audits, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, image: amd64 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, image: arm64 }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
      ARCH: ${{ matrix.image }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - name: Build the image, and take the static binary from it
        if: matrix.image
        run: |
          docker build -f deploy/Dockerfile -t "pigdice:$ARCH" .
          docker run --rm "pigdice:$ARCH" odds 0 0 --seat first
          docker save -o "image-$ARCH.tar" "pigdice:$ARCH"
          docker create --name built "pigdice:$ARCH"
          mkdir -p out/pigdice
          docker cp built:/usr/local/bin/pigdice out/pigdice/
          file out/pigdice/pigdice | grep 'static.*, stripped'
      - name: Build
        if: ${{ !matrix.image }}
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --profile dist --locked --target "$TARGET"
          mkdir -p out/pigdice
          cp "target/$TARGET/dist/pigdice$SUFFIX" out/pigdice/
      # With no token it stops before any call to Discord, with exit code 2.
      - name: Start the program, and play a game
        working-directory: ${{ runner.temp }}
        run: |
          program=$GITHUB_WORKSPACE/out/pigdice/pigdice$SUFFIX
          "$program" < /dev/null || test $? -eq 2
          echo n | "$program" play dice --record game.json
          "$program" verify game.json
      - name: Pack
        run: |
          image=$(echo "ghcr.io/$GITHUB_REPOSITORY" | tr '[:upper:]' '[:lower:]')
          sed "s|image: .*|image: $image:$GITHUB_REF_NAME|" deploy/compose.release.yaml > out/pigdice/compose.yaml
          cp -r README.md CHANGELOG.md LICENSE .env.example docs out/pigdice/
          mkdir out/pigdice/deploy
          cp deploy/pigdice.service out/pigdice/deploy/
          cd out
          if [ "$SUFFIX" = .exe ]; then
            7z a "../pigdice-$TARGET.zip" pigdice
          else
            tar czf "../pigdice-$TARGET.tar.gz" pigdice
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: |
            pigdice-*
            image-*.tar

  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: EmbarkStudios/cargo-deny-action@v2

  publish:
    if: github.event_name == 'push'
    needs: [test, build, audit]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      # Such as v1.0.0-rc.1.
      IS_PRERELEASE: ${{ contains(github.ref_name, '-') }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      # An organisation's image starts private: make it public once, in the package's settings.
      - name: Publish one image for both architectures
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          echo "$GH_TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          for arch in amd64 arm64; do
            docker load -i "image-$arch.tar"
            docker tag "pigdice:$arch" "$image:$GITHUB_REF_NAME-$arch"
            docker push "$image:$GITHUB_REF_NAME-$arch"
          done
          tags=(-t "$image:$GITHUB_REF_NAME")
          [ "$IS_PRERELEASE" = true ] || tags+=(-t "$image:latest")
          docker buildx imagetools create "${tags[@]}" \
            "$image:$GITHUB_REF_NAME-amd64" "$image:$GITHUB_REF_NAME-arm64"
      - name: Publish the binaries
        run: |
          tar xzf pigdice-x86_64-unknown-linux-musl.tar.gz --strip-components 1 pigdice/compose.yaml
          sha256sum pigdice-* compose.yaml > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes \
            --prerelease="$IS_PRERELEASE" pigdice-* compose.yaml SHA256SUMS
