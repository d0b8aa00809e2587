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
      id-token: write # To sign in to JSR and npm, and to sign the provenance.
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      # This comes with an npm that has trusted publishing.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: deno task build
      # This takes the tarball's `repository` from GITHUB_REPOSITORY.
      - run: deno task pack
      - name: Refuse a wrong tag, and files built with the stand-ins
        run: deno run -A _tools/packaging/release_guard.ts "$GITHUB_REF_NAME"
      # Each step from here skips what is already done, so a rerun finishes a release.
      # With an ID token, both registries get provenance by default.
      - name: Publish to JSR
        run: deno publish
      # A release's files have no folders, and two scripts are called village-fete.js.
      - name: Attach the scripts and the tarball to a release
        run: |
          for script in dist/elements/*.js; do
            mv "$script" "dist/elements-${script##*/}"
          done
          tag=$GITHUB_REF_NAME
          if [[ $tag == *-* ]]; then prerelease=true; else prerelease=false; fi
          is_draft=$(gh release view "$tag" --json isDraft --jq .isDraft) ||
            gh release create "$tag" --draft --verify-tag --generate-notes --prerelease="$prerelease"
          if [ "$is_draft" != false ]; then
            gh release upload "$tag" --clobber dist/*.js dist/*/*.js dist/*.tgz
            gh release edit "$tag" --draft=false
          fi
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Publish to npm
        if: vars.PUBLISH_TO_NPM == 'true'
        run: |
          name=$(node --print 'require("./deno.json").name')
          version=${GITHUB_REF_NAME#v}
          if [[ $version == *-* ]]; then tag=next; else tag=latest; fi
          if [ "$(npm view "$name@$version" version 2>/dev/null)" != "$version" ]; then
            npm publish --access public --tag "$tag" ./dist/*.tgz
          fi
