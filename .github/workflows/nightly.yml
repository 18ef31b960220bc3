name: Nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      llc:
        description: The llc to test, such as llc-19; empty for the linked LLVM
      tolerated-drop:
        description: Percentage points by which the proved share may fall tonight
        default: "0"

permissions:
  contents: read

# Each night starts from the one before.
concurrency: nightly

env:
  LLC: ${{ inputs.llc || vars.LLC }}
  # A run with an llc of its own is only a trial. After the first run, a missing baseline means that the cache has expired.
  NIGHT: >-
    --night ${{ github.run_number }} --shards 4 --time 1h --accepted accepted.toml
    ${{ inputs.llc && inputs.llc != vars.LLC && '--trial' || '' }}
    ${{ github.run_number != '1' && '--expect-baseline' || '' }}
  TOLERATED_DROP: ${{ inputs.tolerated-drop || '0' }}

defaults:
  run:
    shell: bash

jobs:
  start:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: make dist
      - uses: actions/cache/restore@v4
        with:
          path: |
            nightly/baselines
            nightly/corpus
          key: nightly-${{ github.run_id }}
          restore-keys: nightly-
      - uses: actions/upload-artifact@v4
        with:
          name: start
          overwrite: true
          path: |
            target/dist/*.deb
            nightly

  fuzz:
    needs: start
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        stage: [targets, shard 0, shard 1, shard 2, shard 3]
    env:
      STAGE: ${{ matrix.stage }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/prepare
      - if: matrix.stage == 'targets'
        run: scripts/setup.sh --nightly
      - run: |
          read -ra words <<<"$NIGHT $STAGE"
          scripts/nightly.sh --llc "$LLC" "${words[@]}"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: part ${{ matrix.stage }}
          overwrite: true
          path: |
            nightly
            !nightly/baselines
            ${{ matrix.stage != 'targets' && '!nightly/corpus' || '' }}

  merge:
    needs: [start, fuzz]
    # A missing shard is for the merge to name.
    if: ${{ !cancelled() && needs.start.result == 'success' }}
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/prepare
      - uses: actions/download-artifact@v4
        with:
          pattern: part *
          merge-multiple: true
          path: nightly
      - run: |
          read -ra words <<<"$NIGHT"
          scripts/nightly.sh --tolerated-drop "$TOLERATED_DROP" "${words[@]}" merge
      - if: always()
        run: cat nightly/latest/report/summary.md >>"$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: report
          overwrite: true
          path: nightly/nights/${{ github.run_number }}/all
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: |
            nightly/baselines
            nightly/corpus
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
