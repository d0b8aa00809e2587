name: Checks

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  # Once this is set, no task can fall back to the @std stand-ins.
  JSR_URL: https://jsr.io/
  DENO_NO_UPDATE_CHECK: "1"

jobs:
  library:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno task check
      - run: deno task test
      - run: deno task test:coverage
      - run: deno task test:sweep

  outside:
    name: packages and browser
    runs-on: ubuntu-24.04
    # Debian 12 has Chromium, Firefox, SpiderMonkey's shell and WebKit's driver as ordinary packages.
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - uses: oven-sh/setup-bun@v2
        with:
          bun-version: 1.5.0
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Install actionlint
        run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
        env:
          GOBIN: /usr/local/bin
      # With what they recommend, as in .ci/run, since layout depends on the fonts.
      - name: Install Chromium, Firefox, SpiderMonkey and WebKit
        run: |
          apt-get update
          apt-get install --yes \
            chromium chromium-headless-shell firefox-esr fonts-dejavu-core \
            libmozjs-102-dev webkit2gtk-driver xvfb xauth
      - name: Install the oldest Node, and one for npm 12, without putting them on PATH
        run: |
          for version in v16.9.0 v24.16.0; do
            curl --fail --silent --show-error --location \
              "https://nodejs.org/dist/$version/node-$version-linux-x64.tar.gz" |
              tar -xz -C /opt
          done
      - run: deno task test:package
        env:
          OLDEST_NODE: /opt/node-v16.9.0-linux-x64/bin/node
          NEWEST_NODE: /opt/node-v24.16.0-linux-x64/bin/node
      - run: deno task test:browser
      - run: deno task test:webkit
      - run: deno task test:firefox
        env:
          # Firefox will not run as root in a home that another user owns, as the job's is.
          HOME: /root
