# In the repository's settings, the source of Pages must be "GitHub Actions".
name: Site
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions: {}
concurrency: site
jobs:
  site:
    permissions:
      contents: read
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: debian:12
      volumes:
        - /usr/share/miniconda:/usr/share/miniconda:ro
    steps:
      - name: Install what the actions need
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/prepare
      - run: ./run web build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site
  publish:
    needs: site
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
