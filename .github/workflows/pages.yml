# Publishes the playground on GitHub Pages, with the course in the folder "course" if there is one.
# See docs/site.md. All that it publishes is public, the course's data files too.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: python -m pip install .
      - name: Export
        run: |
          if [ -f course/course.md ]; then
            playground export --site "$RUNNER_TEMP/site" --course course
          else
            playground export --site "$RUNNER_TEMP/site"
          fi
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
