name: Test and publish

on:
  push:
    branches-ignore: [gh-pages]
    tags: ["v*"]
  pull_request:
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run ${{ (github.event_name == 'schedule' || github.ref_type == 'tag') && '--full' || '' }}

  publish:
    needs: test
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write # the branch gh-pages keeps the archive
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    concurrency: publish
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # with the tags, which tell a release from any other commit
      - run: scripts/publish
        env:
          MONOCALC_URL: ${{ vars.MONOCALC_URL }}
          MONOCALC_ISSUES: ${{ github.server_url }}/${{ github.repository }}/issues
          GIT_COMMITTER_NAME: github-actions[bot]
          GIT_COMMITTER_EMAIL: github-actions[bot]@users.noreply.github.com
      - run: git worktree add --detach site gh-pages
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
