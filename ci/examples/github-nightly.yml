# Copy to .github/workflows/. The runner needs a GPU, the CUDA Toolkit and warpcheck's build dependencies.
# The baseline is kept in the runner's home, so the labels must pick one machine.
name: warpcheck nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      accept:
        description: Take the last night as the baseline first
        type: boolean
        default: false

permissions:
  contents: read

concurrency: warpcheck-nightly

jobs:
  nightly:
    runs-on: [self-hosted, linux]
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build
        run: |
          cmake -S . -B build -DWARPCHECK_TESTS=OFF
          cmake --build build --parallel "$(nproc)"
      - name: Accept the last night
        if: inputs.accept
        run: build/warpcheck accept "$HOME/warpcheck-nightly/latest"
      - name: Run and compare
        id: night
        run: ci/nightly --state "$HOME/warpcheck-nightly" --deadline 5h
      - name: Summarise
        if: ${{ !cancelled() && steps.night.outcome != 'skipped' }}
        run: |
          cp -rL "$HOME/warpcheck-nightly/latest" night
          cat night/gate.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.night.outcome != 'skipped' }}
        with:
          name: night
          path: night
