# Publishes the image that config.yaml names, once for each version. It does nothing until config.yaml has an `image`.
# Do not call this file build.yml: the Supervisor would take it for the add-on's build settings.
name: Images

on:
  push:
    paths: [config.yaml]
  workflow_dispatch:

permissions:
  contents: read

concurrency: images

jobs:
  plan:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    outputs:
      prefix: ${{ steps.manifest.outputs.prefix }}
      name: ${{ steps.manifest.outputs.name }}
      version: ${{ steps.manifest.outputs.version }}
      architectures: ${{ steps.manifest.outputs.architectures }}
      matrix: ${{ steps.matrix.outputs.matrix }}
    steps:
      - uses: actions/checkout@v6
      - id: manifest
        name: Read config.yaml
        run: |
          image=$(yq -r '.image // ""' config.yaml)
          version=$(yq -r .version config.yaml)
          if [ -z "$image" ] || docker manifest inspect "$image:$version" >/dev/null 2>&1; then
            echo "There is nothing to publish."
            exit 0
          fi
          {
            echo "prefix=${image%/*}"
            echo "name=${image##*/}"
            echo "version=$version"
            echo "architectures=$(yq -o json -I 0 .arch config.yaml)"
          } >>"$GITHUB_OUTPUT"
      - id: matrix
        if: steps.manifest.outputs.name
        uses: home-assistant/builder/actions/prepare-multi-arch-matrix@2026.06.0
        with:
          architectures: ${{ steps.manifest.outputs.architectures }}
          registry-prefix: ${{ steps.manifest.outputs.prefix }}
          image-name: ${{ steps.manifest.outputs.name }}

  build:
    needs: plan
    if: needs.plan.outputs.name
    strategy:
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.os }}
    permissions: { contents: read, packages: write, id-token: write }
    steps:
      - uses: actions/checkout@v6
      - uses: home-assistant/builder/actions/build-image@2026.06.0
        with:
          arch: ${{ matrix.arch }}
          image: ${{ matrix.image }}
          image-tags: |
            ${{ needs.plan.outputs.version }}
            latest
          version: ${{ needs.plan.outputs.version }}
          container-registry-password: ${{ secrets.GITHUB_TOKEN }}
          push: "true"

  publish:
    needs: [plan, build]
    runs-on: ubuntu-24.04
    permissions: { packages: write, id-token: write }
    steps:
      - uses: home-assistant/builder/actions/publish-multi-arch-manifest@2026.06.0
        with:
          architectures: ${{ needs.plan.outputs.architectures }}
          registry-prefix: ${{ needs.plan.outputs.prefix }}
          image-name: ${{ needs.plan.outputs.name }}
          image-tags: |
            ${{ needs.plan.outputs.version }}
            latest
          container-registry-password: ${{ secrets.GITHUB_TOKEN }}
