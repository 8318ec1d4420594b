name: CI
on: [push, pull_request]
permissions:
  contents: read
env:
  ONNXRUNTIME_NODE_INSTALL: skip

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: bash .ci/run

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./
        with:
          paths: docs/integrations.md
