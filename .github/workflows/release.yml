name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - uses: ./.github/actions/site
        with:
          url: ${{ steps.pages.outputs.base_url }}/
      - run: |
          mkdir archives
          tar -czf "archives/quadcade-$GITHUB_REF_NAME-site.tar.gz" -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: archives

  desktop:
    needs: site
    runs-on: ${{ matrix.os }}
    strategy:
      matrix:
        include:
          # An older system, so that the program starts on older ones too.
          - { os: ubuntu-22.04, name: linux-x86_64, program: quadcade, format: tar.gz }
          - { os: macos-latest, name: macos-arm64, program: quadcade, format: tar.gz }
          - { os: windows-latest, name: windows-x86_64, program: quadcade.exe, format: zip }
    defaults:
      run:
        shell: bash
    env:
      # Links shared from the desktop game open here.
      QUADCADE_SITE: ${{ needs.site.outputs.url }}
      FOLDER: quadcade-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo build --locked --release
      - run: |
          mkdir archives "$FOLDER"
          cp "target/release/${{ matrix.program }}" README.md LICENSE-* "$FOLDER"
          tar -cf - assets/*/*LICENSE* | tar -xf - -C "$FOLDER"
      - if: matrix.format == 'zip'
        run: 7z a "archives/$FOLDER.zip" "$FOLDER"
      - if: matrix.format == 'tar.gz'
        run: tar -czf "archives/$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: archives

  publish:
    needs: [site, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
