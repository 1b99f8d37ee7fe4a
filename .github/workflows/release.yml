name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

env:
  TURBO_TELEMETRY_DISABLED: "1"

jobs:
  release:
    # Off until the repository has an npm token and this variable is set.
    if: vars.PUBLISH == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm test
        env:
          CUEWIRE_TESTS_MAY_SKIP: "1"
      - id: changesets
        uses: changesets/action@v1
        with:
          version: pnpm run release:version
          publish: pnpm exec changeset publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - name: Attach the tarballs and bundles
        if: steps.changesets.outputs.published == 'true'
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          PUBLISHED: ${{ steps.changesets.outputs.publishedPackages }}
        run: |
          npm run bundle
          jq -r '.[] | "\(.name) \(.version)"' <<<"$PUBLISHED" | while read -r package version; do
            name="${package#@cuewire/}"
            files=("release/cuewire-$name-$version.tgz")
            if [ -f "release/$name.mcpb" ]; then files+=("release/$name.mcpb" release/cuewire.vsix); fi
            gh release upload "$package@$version" "${files[@]}"
          done
