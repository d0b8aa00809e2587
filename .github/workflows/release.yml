name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

env:
  # Once this is set, no task can fall back to the @std stand-ins.
  JSR_URL: https://jsr.io/
  DENO_NO_UPDATE_CHECK: "1"

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  publish:
    needs: checks
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write # To create the release.
      id-token: write # To sign in to JSR and to sign the provenance.
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno task build
      # This takes the tarball's `repository` from GITHUB_REPOSITORY.
      - run: deno task pack
      - name: Refuse a wrong tag, and files built with the stand-ins
        run: deno run -A _tools/packaging/release_guard.ts "$GITHUB_REF_NAME"
      # With an ID token, provenance is on by default.
      - name: Publish to JSR
        run: deno publish
      # A release's files have no folders, and two scripts are called village-fete.js.
      - name: Attach the scripts and the tarball to a release
        run: |
          for script in dist/elements/*.js; do
            mv "$script" "dist/elements-${script##*/}"
          done
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            dist/*.js dist/*/*.js dist/*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
